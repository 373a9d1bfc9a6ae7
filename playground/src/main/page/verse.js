'use strict';

/** The dialog in which a Bluvardy verse is judged as it is typed. It gives the function that opens it for a move. */
function verseDialog(library) {
  const [dialog, input, verdict, speak] = ['verse-dialog', 'verse', 'verdict', 'speak'].map(byId);
  let cast;
  let judging = false;

  async function judge() {
    if (judging) return;
    judging = true;
    const [asked, verse] = [cast, input.value];
    const answer = await library.ask(['judge', ...cast.which, verse])
      .catch(refused => ({fault: refused.message, couplets: [], rhymes: []}));
    judging = false;
    if (asked === cast && verse === input.value) showVerdict(answer);
    else judge();
  }

  function showVerdict({lines, needed, couplets, rhymeWith, rhymes, fault, odds}) {
    const unfinished = needed !== undefined;
    speak.disabled = !odds;
    input.ariaInvalid = Boolean(fault) && !unfinished;
    show(verdict,
      el('ul', {class: 'couplets'}, couplets.map(({words, grade}) =>
        el('li', {class: `grade-${grade}`}, `${words}: `, el('b', {}, grade === 'none' ? 'no rhyme' : grade)))),
      unfinished ? el('p', {}, `${lines} of ${needed} lines.`) : fault && el('p', {class: 'fault'}, fault),
      odds && el('p', {class: odds.share > 0 ? 'good' : 'fault'},
        `${odds.of} ${odds.chance}. Cost: ${odds.cost}. `, odds.why.join(' ')));
    show(byId('rhymes'), rhymes.length > 0 && el('span', {}, `Rhymes for “${rhymeWith}”`),
      rhymes.map(word => el('button', {type: 'button', class: 'chip', click: () => endWith(word, lines)}, word)));
  }

  function endWith(word, lines) {
    const newLine = lines % 2 === 1;
    write(`${input.value.trimEnd()}${newLine ? '\n' : ''} ${word}`);
    // A line that is only its last word still wants a beginning.
    if (newLine) input.selectionStart = input.selectionEnd = input.value.length - word.length - 1;
  }

  function write(verse) {
    input.value = verse;
    input.focus();
    judge();
  }

  input.oninput = judge;
  input.addEventListener('keydown', event => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && speak.click());
  byId('muse').onclick = () => library.ask(['muse', ...cast.which])
    .then(({verse}) => write(verse), refused => show(verdict, el('p', {class: 'fault'}, refused.message)));
  speak.onclick = () => {
    dialog.close();
    cast.play(input.value).then(played => played && (input.value = ''));
  };

  return (which, move, play) => {
    cast = {which, play};
    show(byId('verse-title'), move.summary);
    show(verdict, 'The judge is clearing their throat…');
    speak.disabled = true;
    dialog.showModal();
    write(input.value);
  };
}
