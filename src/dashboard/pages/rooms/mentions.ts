import type { ActorNameFragment } from '../../generated/graphql.js'

/** A mention that is being typed. */
export interface Mention {
  /** Where its @ is. */
  start: number
  typed: string
}

const OPEN_MENTION = /[@＠]([^\s@＠]{0,100})$/u

export function mentionAt(text: string, caret: number): Mention | undefined {
  const found = OPEN_MENTION.exec(text.slice(0, caret))
  if (!found) return undefined
  const typed = found[1] ?? ''
  // An @ after a word is an email address, as in "mira@example". Chinese needs no space before a
  // mention, though: "这个bug@小信".
  const followsWord = /[a-z0-9]$/i.test(text.slice(0, found.index))
  return followsWord && !/^\p{sc=Han}/u.test(typed) ? undefined : { start: found.index, typed }
}

/** Completes a mention with the handle, since display names may repeat. */
export function completeMention(
  text: string,
  { start, typed }: Mention,
  handle: string,
): { text: string; caret: number } {
  const before = text.slice(0, start).replace(/[a-z0-9]$/i, '$& ')
  const after = text.slice(start + 1 + typed.length).replace(/^ /, '')
  const head = `${before}@${handle} `
  return { text: head + after, caret: head.length }
}

function fold(name: string): string {
  return name.normalize('NFKC').toLowerCase().replaceAll(/\s/g, '')
}

const NAMES_FOR_EVERYONE = ['all', 'everyone', '所有人', '全体成员']

/**
 * Returns the word that mentions the whole party, if the typed text begins one that is nobody's
 * handle.
 */
export function nameForEveryone(
  typed: string,
  actors: ActorNameFragment[],
  preferred: string,
): string | undefined {
  return [preferred, ...NAMES_FOR_EVERYONE]
    .filter((name) => !actors.some(({ handle }) => handle === name))
    .find((name) => name.startsWith(fold(typed)))
}

/**
 * Returns the actors whose name holds the typed text: first an exact handle, then names that begin
 * with it, then the rest.
 */
export function matching(actors: ActorNameFragment[], typed: string): ActorNameFragment[] {
  const wanted = fold(typed)
  const named = actors.map((actor) => ({
    actor,
    names: [fold(actor.handle), fold(actor.displayName)],
  }))
  const ranked = [
    ...named.filter(({ names }) => names[0] === wanted),
    ...named.filter(({ names }) => names.some((name) => name.startsWith(wanted))),
    ...named.filter(({ names }) => names.some((name) => name.includes(wanted))),
  ]
  return [...new Map(ranked.map(({ actor }) => [actor.id, actor])).values()]
}
