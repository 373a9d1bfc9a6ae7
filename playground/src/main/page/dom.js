'use strict';

const byId = id => document.getElementById(id);

/** Strings become text nodes, never markup. That is all that keeps a link's or a file's text from running. */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') node.addEventListener(name, value);
    else if (name === 'vars') Object.entries(value).forEach(([key, each]) => node.style.setProperty(`--${key}`, each));
    else if (value !== false && value != null) node.setAttribute(name, value === true ? '' : value);
  }
  return show(node, children);
}

/** Replaces a node's children, leaving out those that are absent. */
function show(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(child => child || child === 0));
  return node;
}

const el = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

function table(caption, headings, rows) {
  return el('div', {class: 'scroll', tabindex: 0, role: 'group', 'aria-label': caption}, el('table', {},
    el('caption', {class: 'unseen'}, caption),
    el('thead', {}, el('tr', {}, headings.map(heading => el('th', {scope: 'col'}, heading)))),
    el('tbody', {}, rows.map(([first, ...rest]) =>
      el('tr', {}, el('th', {scope: 'row'}, first), rest.map(cell => el('td', {}, cell)))))));
}

const bar = (share, kind = '') => el('span', {class: `bar ${kind}`, 'aria-hidden': 'true', vars: {share}});

const decimal = number => number.toLocaleString('en', {maximumFractionDigits: 2});

/** A passing message, which screen readers read out. */
function say(message) {
  const note = el('p', {}, message);
  show(byId('toast'), note);
  setTimeout(() => note.remove(), 5000);
}

function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], {type}));
  el('a', {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const MAX_FILE_BYTES = 4 << 20;

/** As the library reads a file: in UTF-8, or in the encoding of its byte-order mark. */
async function readFile(file) {
  if (file.size > MAX_FILE_BYTES) throw new Error(`${file.name} is larger than the limit of ${MAX_FILE_BYTES >> 20} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = {'255,254': 'utf-16le', '254,255': 'utf-16be'}[bytes.subarray(0, 2)] ?? 'utf-8';
  try {
    return {name: file.name, text: new TextDecoder(encoding, {fatal: true}).decode(bytes)};
  } catch {
    throw new Error(`${file.name} is not text in UTF-8. From a spreadsheet program, save it as “CSV UTF-8”.`);
  }
}

/** Gives `open` the files that are chosen with an input or dropped on its tab, and `refuse` any reason not to. */
function acceptFiles(input, open, refuse) {
  const take = files => files.length > 0 && Promise.all([...files].map(readFile)).then(open, fault => refuse(fault.message));
  const panel = input.closest('[role=tabpanel]');
  input.addEventListener('change', () => {
    take(input.files);
    input.value = '';
  });
  for (const kind of ['dragover', 'dragleave', 'drop']) {
    panel.addEventListener(kind, event => {
      if (!event.dataTransfer.types.includes('Files')) return;
      event.preventDefault();
      panel.classList.toggle('dropping', kind === 'dragover');
      if (kind === 'drop') take(event.dataTransfer.files);
    });
  }
}

/** What the browser keeps between visits. It may be full or switched off, so `keep` says whether it worked. */
const memory = {
  recall(key) {
    try {
      return JSON.parse(localStorage.getItem(`spellwright.${key}`));
    } catch {
      return null;
    }
  },
  keep(key, value) {
    try {
      localStorage.setItem(`spellwright.${key}`, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
};

const freshSeed = () => String(crypto.getRandomValues(new BigInt64Array(1))[0]);
