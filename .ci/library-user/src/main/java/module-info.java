module org.example.user {
    requires dev.gridsolve.tomb;
}
