'use strict';

/** A text box with numbered lines, which marks the lines at fault and lists the faults beneath. */
class Editor {
  #gutter;
  #list;
  #faulty = new Set();

  constructor(input, onChange) {
    this.input = input;
    this.#gutter = input.previousElementSibling;
    this.#list = byId(input.getAttribute('aria-describedby'));
    input.onscroll = () => this.#gutter.scrollTop = input.scrollTop;
    input.oninput = () => {
      this.#number();
      onChange();
    };
  }

  get text() {
    return this.input.value;
  }

  set text(text) {
    this.input.value = text;
    this.showFaults([]);
  }

  showFaults(faults) {
    const lineOf = fault => Number(fault.line ?? fault.row);
    this.#faulty = new Set(faults.map(lineOf));
    this.input.ariaInvalid = faults.length > 0;
    this.#number();
    show(this.#list, faults.map(fault => el('li', {class: 'fault'}, fault.message, ' ',
      lineOf(fault) > 0 && el('button', {class: 'chip', click: () => this.#select(lineOf(fault))}, `Go to line ${lineOf(fault)}`))));
  }

  /** One text node for each stretch between faults, so that a long file stays quick to type in. */
  #number() {
    const parts = [''];
    for (let line = 1, count = this.text.split('\n').length; line <= count; line++) {
      if (this.#faulty.has(line)) parts.push(el('mark', {}, `${line}`), '\n');
      else parts[parts.length - 1] += `${line}\n`;
    }
    show(this.#gutter, parts);
    this.#gutter.scrollTop = this.input.scrollTop;
  }

  #select(line) {
    const lines = this.text.split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    this.input.focus();
    this.input.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    this.input.scrollTop = (line - 3) * parseFloat(getComputedStyle(this.input).lineHeight);
  }
}
