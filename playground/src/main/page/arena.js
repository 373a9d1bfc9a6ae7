'use strict';

/** Draws what `DuelView.java` describes. */
const arena = {
  sides(view, before) {
    const side = name => el('ul', {class: `side ${name === view.side ? 'ours' : 'theirs'}`},
      view.duelists.filter(duelist => duelist.side === name)
        .map(duelist => arena.duelist(duelist, view, before?.duelists.find(each => each.name === duelist.name))));
    return [
      side(view.side),
      el('p', {class: 'round'}, 'Round ', el('b', {}, `${Math.min(view.round, view.rounds)}`), ` of ${view.rounds}`),
      side(view.side === 'first' ? 'second' : 'first')];
  },

  duelist(duelist, view, before = duelist) {
    const {name, hitPoints, maxHitPoints} = duelist;
    const change = hitPoints - before.hitPoints;
    const gauge = (kind, label, left, most) => el('div', {class: 'gauge'},
      el('span', {}, label), el('b', {}, most ? ` ${left} / ${most}` : ` ${left}`), most > 0 && bar(left / most, kind));
    return el('li', {class: `duelist ${name === view.mover ? 'moving' : ''} ${hitPoints === 0 ? 'out' : ''}`},
      el('div', {class: `portrait ${change < 0 ? 'struck' : ''}`}, sigil(name),
        change !== 0 && el('b', {class: `change ${change < 0 ? 'harm' : 'help'}`, 'aria-hidden': 'true'}, `${change > 0 ? '+' : ''}${change}`)),
      el('div', {class: 'vitals'},
        el('h3', {}, name, ' ', el('small', {}, duelist.side === view.side ? 'you' : 'computer')),
        gauge('life', 'Hit points', hitPoints, maxHitPoints),
        duelist.reserve && gauge('mana', duelist.reserve.name, duelist.reserve.left, duelist.reserve.most),
        duelist.pool && el('p', {class: 'pool'}, duelist.pool.length === 0 ? 'No mana' : duelist.pool.map(({color, amount}) =>
          el('span', {class: `pip ${color}`}, `${amount} ${color}`))),
        el('ul', {class: 'conditions'}, duelist.conditions.map(condition => el('li', {}, condition)))));
  },

  /** A spell's card. It has a button for each way to cast it, or else says why there is none. */
  card(spell, choose) {
    const odds = spell.moves[0]?.odds;
    const alike = odds && spell.moves.every(move => move.odds?.chance === odds.chance && move.odds.cost === odds.cost);
    return el('li', {class: `card ${spell.kind ?? ''} ${spell.moves.length > 0 ? '' : 'barred'}`, 'data-spell': spell.name},
      el('header', {}, sigil(spell.name), el('div', {}, el('h3', {}, spell.name), el('p', {class: 'rank'}, arena.symbols(spell.rank)))),
      el('p', {class: 'effects'}, spell.effects.join('; ') || 'No effect'),
      alike && [
        el('div', {class: 'gauge'}, el('span', {}, odds.of), el('b', {}, ` ${odds.chance}`), bar(odds.share)),
        el('p', {class: 'why'}, odds.why.join(' ')),
        el('p', {class: 'cost'}, 'Cost: ', el('b', {}, odds.cost))],
      spell.refusal && el('p', {class: 'why refusal'}, spell.refusal),
      el('div', {class: 'ways'}, spell.moves.map(move => arena.button(move, choose, !alike, spell.name))));
  },

  /** Mana symbols, such as {2}{R}, as pips. */
  symbols(text) {
    const colors = {W: 'white', U: 'blue', B: 'black', R: 'red', G: 'green'};
    return text.split(/\{(.*?)\}/).map((part, i) => i % 2 === 0 ? part : el('span', {class: `pip ${colors[part[0]] ?? ''}`}, part));
  },

  /** Its odds are shown if they are in doubt, and its cost if it has one. */
  button(move, choose, withOdds, spell) {
    const {odds} = move;
    const terms = withOdds && odds && [odds.why.length > 0 && `${odds.of} ${odds.chance}`, odds.cost].filter(Boolean).join(' · ');
    return el('button', {class: spell ? 'cast' : '', 'data-move': move.number, click: () => choose(move)},
      move.label, spell && el('span', {class: 'unseen'}, `: ${spell}`), terms && el('small', {}, ` ${terms}`));
  },

  told({ours, heading, lines}) {
    return el('li', {class: ours ? 'ours' : 'theirs'}, el('h3', {}, heading),
      lines.map(({label, text}) => label
        ? el('p', {class: `told-${label}`}, el('span', {}, `${label} `), el('span', {}, text))
        : el('h4', {}, text)));
  },
};
