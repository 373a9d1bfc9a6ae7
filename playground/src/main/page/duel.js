'use strict';

/** The Duel tab. A duel is a list of saves, so undo drops the last, and a reload, link or file opens one. */
function duelTab() {
  const MAX_UNDO = 200;
  /** Long enough to see each of the computer's moves land. */
  const PAUSE_MS = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 600;

  const library = new Library();
  const compose = verseDialog(library);
  /** Each is {save, side, told, opening}: where one of the player's choices led, and what was told on the way. */
  let turns = [memory.recall('duel')].flat().filter(turn => turn?.save && Array.isArray(turn.told));
  let view;
  let busy = false;

  const refuse = message => show(byId('duel-fault'), message);

  /** Runs one piece of work at a time, then lets the computer move. Says whether the work succeeded. */
  async function act(work) {
    if (busy) return false;
    const playing = byId('hand').contains(document.activeElement);
    const spell = document.activeElement.closest('[data-spell]')?.dataset.spell;
    setBusy(true);
    refuse();
    try {
      await work();
      while (view.mover && !view.ours) {
        const [reply] = await Promise.all([
          library.ask(['reply', view.save, view.side, byId('strength').value]),
          new Promise(resolve => setTimeout(resolve, PAUSE_MS))]);
        turns.at(-1).save = reply.save;
        turns.at(-1).told.push(...reply.told);
        advance(reply);
      }
      return true;
    } catch (fault) {
      refuse(fault.message);
      return false;
    } finally {
      setBusy(false);
      if (playing && document.activeElement === document.body) refocus(spell);
    }
  }

  function setBusy(now) {
    busy = now;
    byId('duel').classList.toggle('working', now);
    byId('hand').ariaBusy = now;
    byId('undo').ariaDisabled = now || turns.length < 2;
    byId('hint').ariaDisabled = now || !view?.ours;
  }

  /** The buttons are made anew, so the keyboard goes back to the card that it was on. */
  function refocus(spell) {
    const card = [...byId('spells').children].find(each => each.dataset.spell === spell);
    (card?.querySelector('button') ?? byId('prompt')).focus({preventScroll: true});
  }

  function remember() {
    turns = turns.slice(-MAX_UNDO);
    let kept = turns.length;
    while (kept > 0 && !memory.keep('duel', turns.slice(-kept))) kept >>= 1;
    if (kept === 0) refuse('This browser will not keep the duel through a reload. Save it to a file.');
  }

  /** Shows a move's result, and adds to the chronicle, so that a screen reader reads only the news. */
  function advance(next) {
    remember();
    draw(next, view);
    byId('chronicle').append(...next.told.map(arena.told));
    byId('chronicle').parentNode.scrollTop = byId('chronicle').scrollHeight;
    show(byId('latest'), turns.at(-1).told.slice(-4).map(arena.told));
  }

  function redraw(next) {
    remember();
    draw(next);
    const told = turns.slice(Math.max(0, turns.findLastIndex(turn => turn.opening))).flatMap(turn => turn.told);
    show(byId('chronicle'), told.map(arena.told));
    byId('chronicle').parentNode.scrollTop = byId('chronicle').scrollHeight;
    show(byId('latest'));
  }

  function draw(next, before) {
    view = next;
    byId('duel').dataset.system = view.system;
    byId('side').value = view.side;
    for (const button of byId('systems').children) button.ariaPressed = button.value === view.system;
    show(byId('arena'), arena.sides(view, before));
    show(byId('standing'), view.standing.join('\n'));
    show(byId('hints'));
    const ending = !view.winner ? 'A draw' : view.winner === view.side ? 'Victory' : 'Defeat';
    show(byId('prompt'), !view.mover ? ending : view.ours ? `Your move, ${view.mover}` : `${view.mover} is thinking…`);
    show(byId('turn'), (!view.mover || view.ours && view.spells.every(spell => spell.moves.length === 0)) && view.turn);
    byId('hand').classList.toggle('over', !view.mover);
    if (view.mover && !view.ours && before) return;
    show(byId('spells'), view.spells.map(spell => arena.card(spell, choose)));
    show(byId('moves'), view.moves.map(move => arena.button(move, choose, true)),
      !view.mover && el('button', {class: 'primary', click: () => start(view.system)}, 'New duel'));
  }

  function choose(move) {
    const play = words => act(async () => {
      const next = await library.ask(['play', view.save, view.side, move.number, words]);
      turns.push({save: next.save, side: next.side, told: [...next.told]});
      advance(next);
    });
    if (busy) return;
    if (move.needsWords) compose([view.save, view.side, move.number], move, play);
    else play('');
  }

  /** A new duel goes on top of the old one, so undo brings that back. */
  async function open(name, text, sheet = '', side = byId('side').value) {
    const next = await library.ask(['open', name, text, sheet, side, freshSeed()]);
    turns.push({save: next.save, side: next.side, told: [...next.told], opening: true});
    redraw(next);
  }

  const fight = ({duel, sheet}) => act(() => open('The duel file', duel, sheet));
  const start = system => fight(example(system));

  async function resume(kept) {
    const next = await library.ask(['view', kept.at(-1).save, kept.at(-1).side]);
    turns = kept;
    redraw(next);
  }

  async function hint() {
    const {ranked} = await library.ask(['hint', view.save, view.side]);
    show(byId('hints'), el('p', {}, 'How the computer rates your moves, from 0% for a loss to 100% for a win:'),
      el('ol', {}, ranked.map(({summary, score}) => el('li', {}, `${summary} `, el('b', {}, `${Math.round(100 * score)}%`)))));
    byId('hand').querySelector(`[data-move="${ranked[0].number}"]`).classList.add('hinted');
  }

  byId('systems').onclick = ({target}) => target.closest('button') && start(target.closest('button').value);
  byId('undo').onclick = () => turns.length > 1 && act(() => resume(turns.slice(0, -1)));
  byId('hint').onclick = () => view?.ours && act(hint);
  byId('side').onchange = () => view && act(() => resume([...turns, {save: view.save, side: byId('side').value, told: []}]));
  byId('strength').value = memory.recall('strength') ?? byId('strength').value;
  byId('strength').onchange = () => memory.keep('strength', byId('strength').value);
  byId('save').onclick = () => view && download(`${view.system}-duel.json`, 'application/json', view.save);
  byId('duel-link').onclick = async () =>
    view && links.offer(links.to('duel', {side: view.side, save: await links.pack(view.save)}));
  acceptFiles(byId('duel-file'), ([file]) => act(() => open(file.name, file.text)), refuse);

  return async (given, draft) => {
    if (given.has('save')) {
      // Or a reload would go back to where the link was made.
      history.replaceState(null, '', links.to('duel'));
      if (await act(async () => open('The link', await links.unpack(given.get('save')), '', given.get('side') ?? 'first'))) return;
    } else if (draft && await fight(draft)) {
      return;
    }
    const fault = byId('duel-fault').textContent;
    if (view || busy) return;
    if (!(turns.length > 0 && await act(() => resume(turns)))) await start('bluvardy');
    if (fault) refuse(fault);
  };
}
