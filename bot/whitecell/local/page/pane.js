// One conversation, a channel or a DM: its messages above, its composer below.

import { sendAction } from "./api.js";
import { Composer } from "./composer.js";
import { showModal } from "./dialogs.js";
import { element, showItems } from "./dom.js";
import { drawMessage } from "./message.js";

export class Pane {
  #app;
  #place;
  #conversation = { id: null, commands: [] };
  #user = null;
  #welcome;
  #messages = element("div.messages", { role: "log" });
  #scroller;

  constructor(section, welcome, app) {
    this.#app = app;
    this.#welcome = welcome;
    this.#place = {
      screen: app.screen,
      nameOf: app.nameOf,
      openChannel: app.openChannel,
      commands: () => this.#conversation.commands,
      act: (action, control) => app.whileBusy(() => this.#act(action, control)),
      ask: (question) => sendAction({ kind: "autocomplete", ...this.#author(), ...question }),
    };
    this.composer = new Composer(this.#place);
    this.#scroller = element("div.scroller", {}, element("div", {}, welcome, this.#messages));
    section.append(this.#scroller, this.composer.node);
  }

  show(conversation, user) {
    if (conversation.id !== this.#conversation.id || user !== this.#user) {
      if (this.#user) this.composer.reset();
      this.#messages.replaceChildren();
      this.#scrollToEnd();
    }
    this.#conversation = conversation;
    this.#user = user;
    this.#welcome.hidden = conversation.messages.length > 0;
    showItems(this.#messages, conversation.messages, (message) => drawMessage(message, this.#place));
  }

  #author() {
    return { user: this.#user, channel: this.#conversation.id };
  }

  #scrollToEnd() {
    // The scroller is laid out from the bottom, which keeps it there as pictures load.
    this.#scroller.scrollTop = 0;
  }

  /** Send an action, or the promise of one, while its control shows that it is waiting. */
  async #act(action, control) {
    const author = this.#author();
    const lastId = () => this.#conversation.messages.at(-1)?.id ?? "";
    const lastBefore = lastId();
    this.composer.say("");
    control?.classList.add("waiting");
    const answer = await Promise.resolve(action).then(
      (ready) => sendAction({ ...ready, ...author }),
      (error) => ({ error: error.message }),
    );
    await this.#app.refresh();
    control?.classList.remove("waiting");
    if (lastId() > lastBefore) this.#scrollToEnd();
    if (answer.error) this.composer.say(answer.error);
    if (answer.modal) showModal(answer.modal, this.#place);
    return answer;
  }
}
