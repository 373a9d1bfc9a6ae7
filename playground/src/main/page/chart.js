'use strict';

/** Several formulas' odds on one pair of axes. A run is {from, to, exactly, atLeast, atMost}, as `Formulas.java` gives. */
class OddsChart {
  static #MARGIN = {left: 52, right: 14, top: 14, bottom: 30};
  #box;
  #readout;
  #series = [];
  #measure = 'exactly';
  #scale;
  #total;

  constructor(box, readout) {
    this.#box = box;
    this.#readout = readout;
    new ResizeObserver(() => this.draw(this.#series, this.#measure)).observe(box);
    for (const kind of ['pointermove', 'pointerdown']) {
      box.addEventListener(kind, event => this.#point(this.#scale?.totalAt(event.clientX - box.getBoundingClientRect().left)));
    }
    box.addEventListener('keydown', event => {
      if (!this.#scale) return;
      const {low, high} = this.#scale;
      const step = Math.ceil((high - low + 1) / 200);
      const next = {ArrowLeft: this.#total - step, ArrowRight: this.#total + step, Home: low, End: high}[event.key];
      if (next === undefined) return;
      event.preventDefault();
      this.#point(next);
    });
  }

  /** Never rounds the possible to 0% or the uncertain to 100%. */
  static percent(odds, run, measure) {
    const [first, last] = [run === odds.runs[0], run === odds.runs.at(-1)];
    if ({exactly: first && last, atLeast: first, atMost: last}[measure]) return '100%';
    const share = run[measure];
    return share < 0.00005 ? '<0.01%' : share >= 0.99995 ? '>99.99%' : `${(100 * share).toFixed(2)}%`;
  }

  static totals = run => run.from === run.to ? `${run.from}` : `${run.from} to ${run.to}`;

  /** Round numbers from one to another, no closer than `least`. */
  static #ticks(low, high, count, least) {
    const rough = Math.max((high - low) / count, least);
    const unit = 10 ** Math.floor(Math.log10(rough));
    const step = unit * [1, 2, 5, 10].find(factor => factor * unit >= rough);
    const first = Math.ceil(low / step);
    return Array.from({length: Math.floor(high / step + 1e-9) - first + 1}, (_, i) => (first + i) * step + 0);
  }

  draw(series, measure) {
    [this.#series, this.#measure, this.#scale] = [series, measure, undefined];
    const {clientWidth: width, clientHeight: height} = this.#box;
    if (series.length === 0 || width === 0) {
      show(this.#readout);
      show(this.#box, el('p', {class: 'empty'}, 'Type a formula, and its odds appear here.'));
      return;
    }
    const {left, right, top, bottom} = OddsChart.#MARGIN;
    const low = Math.min(...series.map(({odds}) => odds.low));
    const high = Math.max(...series.map(({odds}) => odds.high));
    // A run of several totals is drawn at their average, so that it compares fairly with single totals.
    const value = run => measure === 'exactly' ? run.exactly / run.count : run[measure];
    const peak = 1.04 * Math.max(...series.flatMap(({odds}) => odds.runs.map(value)));
    const slot = (width - left - right) / (high - low + 1);
    const x = total => left + (total - low + 0.5) * slot;
    const y = share => top + (height - top - bottom) * (1 - share / peak);
    const anchor = run => ({exactly: (run.from + run.to) / 2, atLeast: run.from, atMost: run.to})[measure];
    this.#scale = {low, high, x, totalAt: pixel => Math.floor((pixel - left) / slot) + low};

    const curve = ({odds, color}) => {
      const spots = odds.runs.filter(run => anchor(run) >= low && anchor(run) <= high)
        .map(run => [x(anchor(run)), y(value(run))]);
      return spots.length > 0 && svg('g', {class: `series color-${color}`},
        svg('path', {class: 'area', d: `M${spots[0][0]},${y(0)}L${spots.join('L')}V${y(0)}Z`}),
        svg('path', {class: 'line', d: `M${spots.join('L')}`}),
        spots.length <= width / 9 && spots.map(([cx, cy]) => svg('circle', {cx, cy, r: 3.5})));
    };
    const labelWidth = 30 + 9 * Math.max(`${low}`.length, `${high}`.length);
    show(this.#box, svg('svg', {width, height, 'aria-hidden': 'true'},
      OddsChart.#ticks(0, peak, 6, 0).map(share => [
        svg('line', {class: 'grid', x1: left, x2: width - right, y1: y(share), y2: y(share)}),
        svg('text', {x: left - 8, y: y(share) + 4, 'text-anchor': 'end'}, `${Number((100 * share).toPrecision(3))}%`)]),
      OddsChart.#ticks(low, high, width / labelWidth, 1).map(total =>
        svg('text', {x: x(total), y: height - 8, 'text-anchor': 'middle'}, `${total}`)),
      svg('line', {class: 'cursor', y1: top, y2: y(0)}),
      series.map(curve)));
    this.#point(this.#total >= low && this.#total <= high ? this.#total : Math.round(series[0].odds.mean));
  }

  #point(wanted) {
    if (!this.#scale) return;
    const {low, high, x} = this.#scale;
    const total = this.#total = Math.min(high, Math.max(low, wanted));
    const measure = this.#measure;
    const readings = this.#series.map(({odds, color}) => {
      const run = {
        exactly: () => odds.runs.find(each => each.from <= total && total <= each.to),
        atLeast: () => odds.runs.find(each => each.to >= total),
        atMost: () => odds.runs.findLast(each => each.from <= total),
      }[measure]();
      const wide = run?.count > 1 && {exactly: OddsChart.totals(run), atLeast: `${run.from} or more`, atMost: `${run.to} or less`}[measure];
      return {color, name: odds.name, chance: run ? OddsChart.percent(odds, run, measure) + (wide ? ` for ${wide}` : '') : '0%'};
    });
    const heading = {exactly: `Exactly ${total}`, atLeast: `At least ${total}`, atMost: `At most ${total}`}[measure];
    this.#box.querySelector('.cursor').setAttribute('transform', `translate(${x(total)})`);
    Object.assign(this.#box, {
      ariaValueMin: low, ariaValueMax: high, ariaValueNow: total,
      ariaValueText: `${heading}: ${readings.map(({name, chance}) => `${name}, ${chance}`).join('; ')}`,
    });
    show(this.#readout, el('strong', {}, heading),
      readings.map(({color, name, chance}) => el('span', {class: `key color-${color}`}, `${name} `, el('b', {}, chance))));
  }
}
