'use strict';

/** The Dice tab: a row for each formula, and their odds together. */
function diceTab() {
  const USUAL = ['3d6', '4d6kh3', '2d20kh1'];
  const MAX_FORMULAS = 30;
  const COLORS = 6;
  /** Work that nobody wants any more is left to finish if it does so this soon, since a new worker costs more. */
  const PATIENCE_MS = 400;

  const [counting, rolling] = [new Library(), new Library()];
  const chart = new OddsChart(byId('chart'), byId('readout'));
  const values = new Map();
  let rows = [];
  let made = 0;
  let working;

  const settings = () => [...values].filter(([, value]) => value !== '').flat();
  const request = row => [row.input.value, ...settings()];
  const keyOf = row => JSON.stringify(request(row));
  const typed = () => rows.filter(row => row.input.value.trim());
  const link = () => links.to('dice', [
    ...typed().map(row => ['f', row.input.value]), ...[...values].map(([name, value]) => [`@${name}`, value])]);

  function addRow(text) {
    const number = made++;
    const color = [...Array(COLORS).keys()].find(each => !rows.some(row => row.color === each)) ?? number % COLORS;
    const row = {color, note: el('div', {id: `note-${number}`, class: 'note', 'aria-live': 'polite'})};
    row.input = el('input', {
      'aria-label': 'Formula', 'aria-describedby': row.note.id, placeholder: 'such as 2d6 + 3', value: text,
      autocapitalize: 'off', autocomplete: 'off', spellcheck: 'false', input: update,
      keydown: event => event.key === 'Enter' && roll([row]),
    });
    const remove = () => {
      rows = rows.filter(other => other !== row);
      row.item.remove();
      byId('add-formula').focus();
      update();
    };
    row.item = el('li', {class: `formula color-${color}`}, row.input,
      el('button', {class: 'quiet', 'aria-label': 'Remove this formula', click: remove}, '×'), row.note);
    byId('formulas').append(row.item);
    rows.push(row);
    return row;
  }

  /** Asks about one changed formula at a time, so that fast typing never builds a queue. */
  function update() {
    byId('add-formula').disabled = rows.length >= MAX_FORMULAS;
    rows.filter(row => !row.input.value.trim()).forEach(row => settle(row, keyOf(row), {}));
    const stale = rows.filter(row => row.key !== keyOf(row));
    rows.forEach(row => row.item.classList.toggle('working', stale.includes(row)));
    byId('dice').ariaBusy = stale.length > 0;
    if (working && !stale.some(row => keyOf(row) === working.key)) {
      working.timer ??= setTimeout(() => {
        counting.stop();
        working = undefined;
        update();
      }, PATIENCE_MS);
    } else if (!working && stale.length > 0) {
      count(stale[0]);
    }
    draw();
    if (stale.length === 0 && !byId('dice').hidden) history.replaceState(null, '', link());
  }

  async function count(row) {
    const job = working = {key: keyOf(row)};
    const answer = await counting.ask(['odds', ...request(row)]).catch(refused => ({fault: refused.faults[0]}));
    clearTimeout(job.timer);
    working = undefined;
    if (job.key === keyOf(row)) settle(row, job.key, answer);
    showValues();
    update();
  }

  function settle(row, key, {odds, fault, names = []}) {
    const unchanged = odds && odds.name === row.odds?.name;
    Object.assign(row, {key, names, odds: unchanged ? row.odds : odds});
    row.input.ariaInvalid = Boolean(fault);
    if (unchanged) return;
    const letters = [...row.input.value];
    const at = fault?.position - 1;
    show(row.note,
      odds && `mean ${decimal(odds.mean)} · deviation ${decimal(odds.deviation)} · ${odds.min} to ${odds.max}`,
      fault?.position && el('code', {'aria-hidden': 'true'}, letters.slice(Math.max(0, at - 20), at).join(''),
        el('mark', {}, letters[at] ?? ' '), letters.slice(at + 1, at + 12).join('')),
      fault && el('p', {class: 'fault'}, fault.message));
    row.table = odds && tableOf(row);
  }

  function tableOf({odds, color}) {
    const peak = Math.max(...odds.runs.map(run => run.exactly));
    const cells = run => [OddsChart.totals(run), bar(run.exactly / peak),
      ...['exactly', 'atLeast', 'atMost'].map(measure => OddsChart.percent(odds, run, measure))];
    const details = el('details', {class: `color-${color}`}, el('summary', {}, el('span', {class: 'key'}, `Table of ${odds.name}`)));
    details.addEventListener('toggle', () => details.append(table(`Odds of ${odds.name}`,
      ['Total', el('span', {class: 'unseen'}, 'Bar'), 'Exactly', 'At least', 'At most'], odds.runs.map(cells))), {once: true});
    return details;
  }

  /** A box for each @name that a formula uses. */
  function showValues() {
    if (rows.some(row => row.key !== keyOf(row))) return;
    const names = [...new Set(rows.flatMap(row => row.names))];
    if (names.join(' ') === byId('values').dataset.names) return;
    byId('values').dataset.names = names.join(' ');
    const set = name => event => {
      values.set(name, event.target.value);
      update();
    };
    show(byId('values'), names.map(name =>
      el('label', {}, `@${name}`, el('input', {type: 'number', value: values.get(name), input: set(name)}))));
  }

  function draw() {
    const known = rows.filter(row => row.odds);
    chart.draw(known, document.querySelector('[name=measure]:checked').value);
    show(byId('tables'), known.map(row => row.table));
  }

  async function roll(chosen) {
    const rolled = await Promise.all(chosen.map(row => rolling.ask(['roll', freshSeed(), ...request(row)]).then(
      ({total, summary}) => el('li', {class: `color-${row.color}`}, el('b', {class: 'die'}, `${total}`), el('span', {}, summary)),
      refused => el('li', {class: 'fault'}, refused.message))));
    show(byId('rolls'), rolled);
  }

  function add(text) {
    if (rows.length < MAX_FORMULAS) addRow(text).input.focus();
    update();
  }

  byId('add-formula').onclick = () => add('');
  byId('roll').onclick = () => roll(typed());
  byId('dice-link').onclick = () => links.offer(link());
  byId('measures').onchange = draw;
  byId('samples').onclick = ({target}) => target.matches('button') && add(target.textContent);

  return given => {
    if (given.has('f') || made === 0) {
      const formulas = given.has('f') ? given.getAll('f') : USUAL;
      if (formulas.length > MAX_FORMULAS) say(`The link has ${formulas.length} formulas. These are the first ${MAX_FORMULAS}.`);
      rows = [];
      values.clear();
      delete show(byId('values')).dataset.names;
      show(byId('formulas'));
      given.forEach((value, key) => key.startsWith('@') && values.set(key.slice(1), value));
      formulas.slice(0, MAX_FORMULAS).forEach(addRow);
    }
    update();
  };
}
