const byId = (id) => document.getElementById(id);

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

function svg(name, attributes = {}) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

const film = await unpack(byId('film').textContent);

// A place is a cell's number in reading order, and a piece is a number made of its place and its kind.
const centre = (place) => ({
  x: ((place % film.columns) + 0.5) * film.cell,
  y: (Math.floor(place / film.columns) + 0.5) * film.cell,
});
function describe(piece) {
  const kind = film.kinds[piece % film.kinds.length];
  const { x, y } = centre(Math.floor(piece / film.kinds.length));
  return { ...kind, x: x + ((kind.across - 1) * film.cell) / 2, y: y + ((kind.down - 1) * film.cell) / 2 };
}

// The file has differences: from the row before, or in a long row from the number before.
function restore(row, before = []) {
  for (let i = 0; i < row.length; i++) row[i] += (row.length > film.shortRow && i > 0 ? row[i - 1] : before[i]) ?? 0;
  return row;
}

const frames = film.frames.map((row, i) => {
  const [tick, cost, step, focus, beats, slides, goneCount, ...pieces] = restore(row, film.frames[i - 1]);
  return { tick, cost, step, focus, beats, slides, gone: pieces.slice(0, goneCount), come: pieces.slice(goneCount) };
});
const last = frames.length - 1;

// The playhead: a frame, the share of the way to the next, and the pieces of that frame.

let number = -1;
let progress = 0;
const shown = new Set();

function swap(out, into) {
  for (const piece of out) shown.delete(piece);
  for (const piece of into) shown.add(piece);
}

function seek(frame) {
  const target = Math.max(0, Math.min(frame, last));
  for (; number < target; number++) swap(frames[number + 1].gone, frames[number + 1].come);
  for (; number > target; number--) swap(frames[number].come, frames[number].gone);
  progress = 0;
}

function advance(beats) {
  let left = number === last ? 0 : beats + progress * frames[number + 1].beats;
  while (number < last && left >= frames[number + 1].beats) {
    left -= frames[number + 1].beats;
    seek(number + 1);
  }
  progress = number === last ? 0 : left / frames[number + 1].beats;
}

// Drawing touches only the elements that differ from the last time.

const placed = new Map();

function layer(depth) {
  const layers = byId('pieces');
  while (layers.children.length <= depth) layers.append(svg('g'));
  return layers.children[depth];
}

function drawPieces() {
  const next = frames[number + 1];
  const sliding = progress > 0 ? next.gone.slice(0, next.slides) : [];
  const stands = (piece) => shown.has(piece) && !sliding.includes(piece);
  for (const [piece, element] of placed) {
    if (!stands(piece)) {
      element.remove();
      placed.delete(piece);
    }
  }
  for (const piece of shown) {
    if (!placed.has(piece) && stands(piece)) {
      const { href, x, y, depth } = describe(piece);
      placed.set(piece, layer(depth).appendChild(svg('use', { href, x, y })));
    }
  }
  byId('slides').replaceChildren(...sliding.map((piece, i) => {
    const [from, to] = [describe(piece), describe(next.come[i])];
    return svg('use', { href: to.href, x: from.x + progress * (to.x - from.x), y: from.y + progress * (to.y - from.y) });
  }));
}

const stretches = film.route.map(({ colour, jump, points }) => ({
  points,
  drawn: 0,
  element: byId('route').appendChild(svg('polyline', {
    stroke: colour,
    'stroke-width': jump ? film.lineWidth / 2 : film.lineWidth,
    'stroke-dasharray': jump ? `0 ${1.2 * film.lineWidth}` : 'none',
  })),
}));

function drawRoute(tick) {
  for (const stretch of stretches) {
    const reached = stretch.points.findLastIndex((point) => point[2] <= tick) + 1;
    if (reached !== stretch.drawn) {
      stretch.drawn = reached;
      stretch.element.setAttribute('points', stretch.points.slice(0, reached).map(([x, y]) => `${x},${y}`).join(' '));
    }
  }
}

const events = film.events.map(({ line, text }, i) => {
  const button = document.createElement('button');
  button.textContent = line;
  button.addEventListener('click', () => stopAt(frames.findIndex((frame) => frame.step > i)));
  byId('events').appendChild(document.createElement('li')).append(button);
  return { text, button };
});
let markedStep = 0;

function drawStatus({ tick, cost, step }) {
  const news = number === last ? film.ending : events[step - 1]?.text;
  const figure = (value) => value.toLocaleString('en');
  byId('status').textContent =
    `Tick ${figure(tick)} of ${figure(frames[last].tick)} · cost ${figure(cost)}${news ? ` · ${news}` : ''}`;
  if (step !== markedStep) {
    markedStep = step;
    events.forEach(({ button }, i) => button.classList.toggle('done', i < step));
    const [list, latest] = [byId('events'), events[Math.max(step - 1, 0)]?.button];
    if (latest) list.scrollBy(0, offCentre(latest.offsetTop + latest.offsetHeight / 2, list.scrollTop, list.clientHeight));
  }
}

// How far to scroll: not at all until the place nears an edge, and then to put it in the middle.
function offCentre(place, scrolled, size) {
  const fromMiddle = place - scrolled - size / 2;
  return Math.abs(fromMiddle) > 0.4 * size ? fromMiddle : 0;
}

function follow() {
  if (!document.body.classList.contains('zoomed')) return;
  const [view, board] = [byId('view'), byId('board')];
  const scale = board.clientWidth / board.firstElementChild.viewBox.baseVal.width;
  const chosen = byId('follow').value && [...shown].map(describe).find(({ player }) => player === byId('follow').value);
  const { x, y } = chosen || centre(frames[number].focus);
  view.scrollBy(offCentre(x * scale, view.scrollLeft, view.clientWidth), offCentre(y * scale, view.scrollTop, view.clientHeight));
}

function draw() {
  follow();
  drawPieces();
  drawRoute(frames[number].tick);
  drawStatus(frames[number]);
  byId('scrub').value = number;
  byId('play').textContent = request ? 'Pause' : number === last && last > 0 ? 'Replay' : 'Play';
}

// The controls.

const LONGEST_PAUSE_SECONDS = 0.25; // A hidden tab gets no frames, and should not skip ahead on its return.
const speed = byId('speed');
let request = 0;

function animate(before) {
  request = requestAnimationFrame((now) => {
    const seconds = Math.min((now - (before ?? now)) / 1000, LONGEST_PAUSE_SECONDS);
    advance(seconds * film.beatsPerSecond * Number(speed.value));
    request = 0;
    if (number < last) animate(now);
    draw();
  });
}

function stopAt(frame) {
  cancelAnimationFrame(request);
  request = 0;
  seek(frame);
  draw();
}

function playOrPause() {
  if (request) {
    stopAt(number);
  } else {
    seek(number === last ? 0 : number);
    animate();
    draw();
  }
}

function changeSpeed(steps) {
  speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + steps, speed.length - 1));
}

function zoom() {
  const zoomed = document.body.classList.toggle('zoomed');
  byId('zoom').setAttribute('aria-pressed', zoomed);
  byId('follow').hidden = !zoomed || players.length < 2;
  follow();
}

const keys = {
  ' ': playOrPause,
  ArrowLeft: () => stopAt(number - 1),
  ArrowRight: () => stopAt(number + 1),
  Home: () => stopAt(0),
  End: () => stopAt(last),
  '+': () => changeSpeed(1),
  '=': () => changeSpeed(1),
  '-': () => changeSpeed(-1),
  z: zoom,
};

// Space presses the button that has the focus, and a menu keeps its own keys.
const ownsKey = ({ target, key }) => (target.matches('button') && key === ' ') || (target.matches('select') && !/^[-+=z]$/.test(key));

addEventListener('keydown', (event) => {
  if (Object.hasOwn(keys, event.key) && !ownsKey(event) && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    keys[event.key]();
  }
});
byId('play').addEventListener('click', playOrPause);
byId('zoom').addEventListener('click', zoom);
byId('back').addEventListener('click', keys.ArrowLeft);
byId('forward').addEventListener('click', keys.ArrowRight);
byId('scrub').addEventListener('input', (event) => stopAt(event.target.valueAsNumber));
byId('scrub').max = last;
for (const id of ['back', 'play', 'forward', 'scrub', 'speed']) byId(id).disabled = last === 0;
const players = [...new Set(film.kinds.flatMap(({ player }) => player ?? []))];
byId('follow').append(...players.map((player) => new Option(`player ${player}`, player)));
byId('follow').addEventListener('change', follow);
speed.append(...film.speeds.map((value) => new Option(`${value}×`, value, false, value === film.startingSpeed)));
stopAt(0);
