import { type Operation, signatureOf } from '../../client/operation.js'

// Many models fill in every argument, with "" or null for those that they do not mean to give.

type Fields = Record<string, unknown>

/** No real input is nested this deeply, so anything deeper is left as it is and refused later. */
const DEEPEST = 10

/**
 * Returns undefined for a blank value, and for a list or an object that holds only blank values.
 */
function unlessBlank(value: unknown, keepsNull: boolean, depth = 0): unknown {
  if (value === null) return keepsNull ? null : undefined
  if (typeof value === 'string') return value.trim() === '' ? undefined : value
  if (typeof value !== 'object' || depth > DEEPEST) return value

  const isList = Array.isArray(value)
  const entries = Object.entries(value)
  const kept = entries
    .map(([name, each]) => [name, unlessBlank(each, keepsNull && !isList, depth + 1)] as const)
    .filter(([, each]) => each !== undefined)
  // A list or an object that was sent empty is kept, because it means something, such as "no tags".
  if (kept.length === 0 && entries.length > 0) return undefined
  return isList ? kept.map(([, each]) => each) : Object.fromEntries(kept)
}

/** A tool's arguments without the blank and null ones, at any depth. */
export function withoutBlanks(given: Fields): Fields {
  return (unlessBlank(given, false) ?? {}) as Fields
}

const UPDATE = /\binput: \w+(?:Update|Configure)Input\b/

/**
 * An operation's variables without the blank ones. In an update's `input`, null is kept, because it
 * clears a field.
 */
export function withoutBlankVariables(
  operation: Pick<Operation<unknown, unknown>, 'text'>,
  { input, ...others }: Fields,
): Fields {
  const variables = withoutBlanks(others)
  if (typeof input !== 'object' || input === null)
    return { ...variables, ...withoutBlanks({ input }) }
  return { ...variables, input: unlessBlank(input, UPDATE.test(signatureOf(operation))) ?? {} }
}
