// The two calls that the page makes.

let lastDigest = "";

function post(path, body, headers = {}) {
  return fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
}

/** The player's screen, or null if it has not changed. */
export async function fetchScreen(look) {
  const response = await post("/api/screen", look, { "X-Screen": lastDigest });
  if (response.status === 204) return null;
  if (!response.ok) throw new Error(await response.text());
  const screen = await response.json();
  lastDigest = response.headers.get("X-Screen");
  return screen;
}

/** Carry out an action. The answer may hold `choices`, a `modal` or an `error`. */
export async function sendAction(action) {
  try {
    return await (await post("/api/act", action)).json();
  } catch {
    return { error: "Whitecell did not answer. See its console." };
  }
}
