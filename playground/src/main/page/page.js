'use strict';

/** The build copies these into the page from examples/duels. */
const example = system => ({duel: byId(`${system}-yaml`).textContent, sheet: byId(`${system}-csv`).textContent});

{
  const tabs = [...document.querySelectorAll('[role=tab]')];
  const enter = {dice: diceTab(), duel: duelTab(), balance: balanceTab(draft => go('duel', draft))};

  function go(tab, draft) {
    history.pushState(null, '', links.to(tab));
    follow(draft);
    byId(`${tab}-tab`).focus();
  }

  function follow(draft) {
    const {tab, values} = links.read();
    const chosen = Object.hasOwn(enter, tab) ? tab : 'dice';
    for (const each of tabs) {
      const selected = each.getAttribute('aria-controls') === chosen;
      Object.assign(each, {ariaSelected: selected, tabIndex: selected ? 0 : -1});
      byId(each.getAttribute('aria-controls')).hidden = !selected;
      if (selected) document.title = `${each.textContent} · Spellwright`;
    }
    enter[chosen](values, draft);
  }

  tabs.forEach((tab, i) => {
    tab.onclick = () => go(tab.getAttribute('aria-controls'));
    tab.onkeydown = event => {
      const next = {ArrowLeft: i - 1, ArrowRight: (i + 1) % tabs.length, Home: 0, End: -1}[event.key];
      if (next === undefined) return;
      event.preventDefault();
      tabs.at(next).click();
    };
  });
  addEventListener('hashchange', () => follow());
  byId('crest').append(sigil('Spellwright'));
  follow();
}
