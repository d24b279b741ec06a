// The box for slash commands: first a line to find the command, then a field for each option.

import { button, element } from "./dom.js";
import { ATTACHMENT, fixedChoices, matching, meantChoice, readUpload, splitOptions } from "./options.js";

const AUTOCOMPLETE_DELAY_MS = 150;

export class Composer {
  #place;
  #command = null;
  #inputs = new Map();
  /** For each option, the suggestion last picked: its name is shown and its value is sent. */
  #picked = new Map();
  #suggestions = [];
  #highlighted = -1;
  /** Rises whenever the suggestions change, so that a late answer from the bot is dropped. */
  #asked = 0;
  #list = element("div.suggestions", { role: "listbox", onmousedown: (event) => event.preventDefault() });
  #notice = element("p.notice", { role: "status" });
  #fields = element("div.fields");
  #line = element("input.line", {
    placeholder: "Type / for commands",
    "aria-label": "Command",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    oninput: () => this.#onLineInput(),
  });

  constructor(place) {
    this.#place = place;
    this.node = element(
      "form.composer",
      { onsubmit: (event) => this.#submit(event), onkeydown: (event) => this.#onKey(event) },
      this.#list,
      this.#notice,
      element("div.box", {}, this.#fields, element("button.button.primary.send", {}, "Send")),
    );
    this.node.addEventListener("focusout", () => this.#suggest([]));
    this.reset();
  }

  reset() {
    const hadFocus = this.node.contains(document.activeElement);
    this.#command = null;
    this.#inputs = new Map();
    this.#picked = new Map();
    this.#line.value = "";
    const browse = button(".slash", { title: "All commands", onclick: () => this.type("/") }, "/");
    this.#fields.replaceChildren(browse, this.#line);
    this.#suggest([]);
    this.say("");
    if (hadFocus) this.#line.focus();
  }

  type(text) {
    this.reset();
    this.#line.value = text;
    this.#line.focus();
    this.#onLineInput();
  }

  say(text) {
    this.#notice.textContent = text;
  }

  #onLineInput() {
    const text = this.#line.value.trimStart();
    const commands = this.#place.commands();
    this.say("");
    const named = commands.find(({ name }) => text.toLowerCase().startsWith(`/${name} `));
    if (named?.options.length) return this.#open(named, text.slice(named.name.length + 2));
    const word = text.slice(1).trim().toLowerCase();
    const found = text.startsWith("/") ? commands.filter(({ name }) => name.includes(word)) : [];
    found.sort((one, other) => other.name.startsWith(word) - one.name.startsWith(word));
    this.#suggest(
      found.map((command) => ({
        label: `/${command.name}`,
        detail: command.description,
        pick: () => this.#open(command, ""),
      })),
    );
  }

  #open(command, text) {
    this.#command = command;
    const values = splitOptions(command, text);
    const chip = button(".chip", { title: "Cancel", onclick: () => this.type("") }, `/${command.name}`);
    this.#fields.replaceChildren(chip, ...command.options.map((option) => this.#field(option, values)));
    this.#suggest([]);
    ([...this.#inputs.values()][0] ?? this.node.querySelector(".send")).focus();
  }

  #field(option, values) {
    const input = element("input", { autocomplete: "off", "data-option": option.name });
    if (option.type === ATTACHMENT) {
      input.type = "file";
    } else {
      input.value = values[option.name] ?? "";
      input.placeholder = option.description;
      input.oninput = input.onfocus = () => this.#suggestValues(option, input);
    }
    this.#inputs.set(option, input);
    const name = element(option.required ? "span.required" : "span", {}, option.name);
    return element("label.field", { title: option.description }, name, input);
  }

  async #suggestValues(option, input) {
    const offer = (choices) =>
      this.#suggest(choices.map((choice) => ({ label: choice.name, pick: () => this.#pick(option, choice) })));
    if (!option.autocomplete) return offer(matching(fixedChoices(option, this.#place.screen()) ?? [], input.value));
    const asked = ++this.#asked;
    this.#highlight(-1);
    await new Promise((resolve) => setTimeout(resolve, AUTOCOMPLETE_DELAY_MS));
    if (asked !== this.#asked) return;
    const options = { ...this.#values(), [option.name]: input.value };
    const answer = await this.#place.ask({ name: this.#command.name, focused: option.name, options });
    if (asked === this.#asked) offer(answer.choices ?? []);
  }

  #pick(option, choice) {
    this.#picked.set(option, choice);
    this.#inputs.get(option).value = choice.name;
    this.#suggest([]);
    [...this.#inputs].find(([other, input]) => other.required && !input.value)?.[1].focus();
  }

  #suggest(suggestions) {
    this.#asked++;
    this.#suggestions = suggestions;
    this.#highlighted = -1;
    this.#list.replaceChildren(
      ...suggestions.map(({ label, detail, pick }) =>
        button(
          ".option",
          { role: "option", tabIndex: -1, onclick: pick },
          element("span.label", {}, label),
          detail && element("small", {}, detail),
        ),
      ),
    );
  }

  #highlight(index) {
    this.#highlighted = index;
    [...this.#list.children].forEach((row, position) => row.classList.toggle("current", position === index));
    this.#list.children[index]?.scrollIntoView({ block: "nearest" });
  }

  #onKey(event) {
    const count = this.#suggestions.length;
    const highlighted = this.#suggestions[this.#highlighted];
    const typed = Boolean(event.target.value);
    const inFirstField = event.target === [...this.#inputs.values()][0];
    if (event.key === "ArrowDown" && count) this.#highlight((this.#highlighted + 1) % count);
    else if (event.key === "ArrowUp" && count) this.#highlight((Math.max(this.#highlighted, 0) + count - 1) % count);
    else if (["Enter", "Tab"].includes(event.key) && highlighted) highlighted.pick();
    else if (event.key === "Tab" && !event.shiftKey && count && typed) this.#suggestions[0].pick();
    else if (event.key === "Escape" && count) this.#suggest([]);
    else if (event.key === "Escape") this.reset();
    else if (event.key === "Backspace" && inFirstField && !typed) this.type(`/${this.#command.name}`);
    else return;
    event.preventDefault();
  }

  #values() {
    const values = {};
    for (const [option, input] of this.#inputs) {
      const text = input.value.trim();
      if (!text || option.type === ATTACHMENT) continue;
      const picked = this.#picked.get(option);
      const choices = fixedChoices(option, this.#place.screen()) ?? [];
      const choice = picked?.name.trim() === text ? picked : meantChoice(choices, text);
      values[option.name] = String(choice?.value ?? text);
    }
    return values;
  }

  /** Open the command that the line names. Returns whether it can be sent. */
  #openTyped() {
    const text = this.#line.value.trim().toLowerCase();
    const command = this.#place.commands().find(({ name }) => `${text} `.startsWith(`/${name} `));
    if (command) this.#open(command, "");
    else if (this.#suggestions.length) this.#suggestions[0].pick();
    else if (text.startsWith("/")) this.say(`There is no ${text.split(" ")[0]} here. Type / to see the commands.`);
    else if (text) this.say("The bot reads only slash commands. Type / to see them, or begin with /new.");
    return Boolean(command);
  }

  async #submit(event) {
    event.preventDefault();
    if (!this.#command && !this.#openTyped()) return;
    const missing = [...this.#inputs].find(([option, input]) => option.required && !input.value.trim());
    if (missing) {
      missing[1].focus();
      return this.say(`Fill in ${missing[0].name}: ${missing[0].description}`);
    }
    const [command, inputs, picked] = [this.#command, this.#inputs, this.#picked];
    const [options, fields] = [this.#values(), [...this.#fields.children]];
    this.reset();
    const answer = await this.#place.act(this.#action(command, options, inputs));
    // A refused command comes back for mending, unless the next one has been begun.
    if (answer.error && !this.#command && !this.#line.value) {
      [this.#command, this.#inputs, this.#picked] = [command, inputs, picked];
      this.#fields.replaceChildren(...fields);
    }
  }

  async #action(command, options, inputs) {
    const uploads = {};
    for (const [option, input] of inputs) {
      if (input.files?.length) uploads[option.name] = await readUpload(input.files[0]);
    }
    return { kind: "command", name: command.name, options, uploads };
  }
}
