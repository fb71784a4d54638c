import { validate as isUuid } from 'uuid'
import { notFound } from './refusal.js'

// These take a `reference`, which has already been folded to lower case.

export function idOrCode(reference: string): { id: string } | { code: string } {
  return isUuid(reference) ? { id: reference } : { code: reference.toUpperCase() }
}

export function idOrHandle(reference: string): { id: string } | { handleKey: string } {
  return isUuid(reference) ? { id: reference } : { handleKey: reference.replace(/^@\s*/, '') }
}

/** Finds an object that has no other name than its id, or refuses with NOT_FOUND. */
export async function requireById<Row>(
  what: string,
  [field, reference]: [field: string, reference: string],
  find: (where: { id: string }) => Promise<Row | null>,
): Promise<Row> {
  const row = isUuid(reference) ? await find({ id: reference }) : null
  if (!row) throw notFound(what, field)
  return row
}
