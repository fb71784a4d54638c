import { randomBytes } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { Event, Prisma } from '../database/models.js'
import { sha256 } from '../hash.js'
import { mapQuotes, quotesIn, REDACTED } from '../text.js'

// What someone wrote stands in an entry only as a quotation: between quotation marks in its summary,
// or as the title of its subject. The chain covers a salted hash of each quotation in place of its
// words. Erasing one throws the words and the salt away and keeps the hash, so the chain still holds.

/**
 * Each quotation has one seal. It holds the salt while the quotation stands, and the hash once it
 * is erased.
 */
type Seal = { salt: string } | { hash: string }

type Text = Pick<Event, 'summary' | 'data'>
export type SealedText = Text & Pick<Event, 'textSeals' | 'originalText'>

function titleOf({ data }: Text): string | undefined {
  return (data as { subject?: { title?: string } } | null)?.subject?.title
}

export function quotationsOf(entry: Text): string[] {
  const title = titleOf(entry)
  return [...quotesIn(entry.summary), ...(title === undefined ? [] : [title])]
}

function withTitle({ data }: Text, title: string): Prisma.JsonValue {
  const { subject } = data as { subject: Prisma.JsonObject }
  return { ...(data as Prisma.JsonObject), subject: { ...subject, title } }
}

/** Returns the entry's text with the given quotations in the place of its own. */
function withQuotations(entry: Text, quotations: string[]): Text {
  const rest = [...quotations]
  const summary = mapQuotes(entry.summary, () => rest.shift() ?? '')
  const [title] = rest
  return { summary, data: title === undefined ? entry.data : withTitle(entry, title) }
}

const SALT_BYTES = 16
let unusedBytes = Buffer.alloc(0)

/** Asking for random bytes costs far more than the bytes do, so they are fetched for many salts. */
function newSalt(): string {
  if (unusedBytes.length === 0) unusedBytes = randomBytes(256 * SALT_BYTES)
  const bytes = unusedBytes.subarray(0, SALT_BYTES)
  unusedBytes = unusedBytes.subarray(SALT_BYTES)
  const salt = bytes.toString('base64url')
  // A redaction throws the salt away, so no copy of it may stay here.
  bytes.fill(0)
  return salt
}

export function newSeals(entry: Text): Seal[] {
  return quotationsOf(entry).map(() => ({ salt: newSalt() }))
}

function hashOf(quotation: string, seal: Seal | undefined): string {
  if (seal && 'salt' in seal) return sha256(JSON.stringify([seal.salt, quotation]))
  // An erased quotation must read as one, or anything could be written in its place.
  return seal && quotation === REDACTED ? seal.hash : `unsealed ${quotation}`
}

function hidden(entry: Text): Text {
  const data = titleOf(entry) === undefined ? entry.data : withTitle(entry, REDACTED)
  return { summary: REDACTED, data }
}

/** What the chain covers of an entry's text. It is the same before and after a redaction. */
export function chainedText(entry: SealedText): object {
  const { summary, data, textSeals, originalText } = entry
  if (textSeals) {
    const seals = textSeals as Seal[]
    const hashes = quotationsOf(entry).map((quotation, index) => hashOf(quotation, seals[index]))
    return { ...withQuotations(entry, hashes), quotationsAreHashed: true }
  }
  const original = originalText as Text | null
  const showsNothingElse = original && isDeepStrictEqual({ summary, data }, hidden(original))
  return showsNothingElse ? original : { summary, data }
}

/**
 * Returns the entry without these quotations, or null if it has none of them. For an entry that has
 * no seals, the chain covers the words themselves, so they can only be moved out of sight, into
 * `originalText`.
 */
export function withoutQuotations(entry: SealedText, erased: Set<string>): SealedText | null {
  const { summary, data, textSeals } = entry
  const quotations = quotationsOf(entry)
  if (!textSeals) {
    // Such an entry may also hold a role's name or a reason without quotation marks.
    const holdsOne = [...erased].some((text) => quotations.includes(text) || summary.includes(text))
    if (!holdsOne || entry.originalText) return null
    return { ...hidden(entry), textSeals, originalText: { summary, data } }
  }

  if (!quotations.some((quotation) => erased.has(quotation))) return null
  const seals = textSeals as Seal[]
  return {
    ...withQuotations(
      entry,
      quotations.map((quotation) => (erased.has(quotation) ? REDACTED : quotation)),
    ),
    textSeals: quotations.map((quotation, index) =>
      erased.has(quotation) ? { hash: hashOf(quotation, seals[index]) } : (seals[index] ?? null),
    ),
    originalText: null,
  }
}
