// A slash command's options: what each may hold, and how typed text maps onto them.

const [BOOLEAN, USER, CHANNEL, ROLE, MENTIONABLE] = [5, 6, 7, 8, 9];
export const ATTACHMENT = 11;

const plain = (text) => text.toLowerCase().replace(/^[@#]/, "");

/** The fixed values of an option as {name, value}, or null if it takes free text. */
export function fixedChoices(option, screen) {
  const named = (things) => things.map(({ id, name }) => ({ name, value: id }));
  if (option.choices?.length) return option.choices;
  if (option.type === BOOLEAN) return [{ name: "True", value: true }, { name: "False", value: false }];
  if (option.type === USER) return named([...screen.players, screen.bot]);
  if (option.type === CHANNEL) return named(screen.channels);
  if (option.type === ROLE) return named(screen.roles);
  if (option.type === MENTIONABLE) return named([...screen.players, ...screen.roles]);
  return null;
}

export function matching(choices, text) {
  return choices.filter((choice) => plain(choice.name).includes(plain(text)));
}

/** The one fixed choice that the text means, if there is one. */
export function meantChoice(choices, text) {
  const exact = choices.find(({ name, value }) => [plain(name), plain(String(value))].includes(plain(text)));
  const near = matching(choices, text);
  return exact ?? (near.length === 1 ? near[0] : undefined);
}

/** Split "play Ambush seat:nato" by option name. Text before any name goes to the first option. */
export function splitOptions(command, text) {
  const names = command.options.map((option) => option.name);
  const [first, ...rest] = text.split(new RegExp(`(?:^|\\s)(${names.join("|")}):`));
  const values = { [names[0]]: first };
  for (let index = 0; index < rest.length; index += 2) values[rest[index]] = rest[index + 1].trim();
  return values;
}

export function readUpload(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, content: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
}
