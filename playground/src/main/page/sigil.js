'use strict';

/** An emblem drawn from a name, so that anyone's own casters and spells have art too. */
function sigil(name) {
  let state = [...name].reduce((hash, letter) => Math.imul(hash ^ letter.codePointAt(0), 16777619), 2166136261);
  const below = limit => ((state = Math.imul(state, 1664525) + 1013904223 | 0) >>> 12) % limit;
  const [points, step] = [[5, 2], [6, 2], [7, 2], [7, 3], [8, 3], [9, 4], [4, 1], [3, 1], [9, 3]][below(9)];
  const at = (turn, radius) =>
    [radius * Math.sin(2 * Math.PI * turn), -radius * Math.cos(2 * Math.PI * turn)].map(each => each.toFixed(1));
  const round = (count, draw) => Array.from({length: count}, (_, i) => draw(i / count));
  const star = (radius, shift) =>
    round(points, turn => `M${at(turn + shift, radius)}L${at(turn + shift + step / points, radius)}`).join('');
  const rune = turn => `M${at(turn, 41)}L${at(turn + (below(3) - 1) / 90, 46)}L${at(turn + below(3) / 110, 42 + below(4))}`;
  return svg('svg', {class: 'sigil', viewBox: '-50 -50 100 100', 'aria-hidden': 'true'},
    svg('g', {class: 'rim'}, svg('circle', {r: 48.5}), svg('path', {d: round(30, rune).join('')})),
    svg('circle', {r: 38.5, class: 'disc'}),
    svg('path', {d: star(36, 0), class: 'star'}),
    svg('path', {d: star(12 + below(14), 0.5 / points)}),
    round(points, turn => svg('circle', {r: 2.6, class: 'gem', transform: `translate(${at(turn, 36)})`})),
    svg('circle', {r: 2 + below(3), class: 'gem'}));
}
