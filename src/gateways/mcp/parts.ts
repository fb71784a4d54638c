import { createHash } from 'node:crypto'
import { ClientError } from '../../client/errors.js'

// Nothing is kept between calls, so a model reads on by making the same call again and asking for
// another part of the answer. A part's name holds a path, a position in the text or list at that
// path, and a checksum of what comes before that position.

export type Path = readonly (string | number)[]

/** A text or a list from a place onward, or any value whole. */
export interface ValuePart {
  value: unknown
  path: Path
  from: number
}

type Fields = Record<string, unknown>

/**
 * Only an entry's identity is hashed, since one whose status or presence has changed is still the
 * same entry.
 */
function identityOf(entry: unknown): unknown {
  const { code, id, handle, name } = (entry ?? {}) as Fields
  return code ?? id ?? handle ?? name ?? entry
}

/** A text's length counts too, so that the start of one version is not joined to the rest of another. */
function checksumOf(whole: string | unknown[], from: number): string {
  const before =
    typeof whole === 'string'
      ? `${whole.length} ${whole.slice(0, from)}`
      : JSON.stringify(whole.slice(0, from).map(identityOf))
  return createHash('sha256').update(before).digest('hex').slice(0, 6)
}

/** A part's name, such as "deliverables.0.content:1200:9f2c1a". */
export function nameOfPart(path: Path, whole: string | unknown[], from: number): string {
  const place = `${from}:${checksumOf(whole, from)}`
  return path.length > 0 ? `${path.join('.')}:${place}` : place
}

function inside(value: unknown, step: string): unknown {
  const has = typeof value === 'object' && value !== null && Object.hasOwn(value, step)
  return has ? (value as Fields)[step] : undefined
}

export function findPart(answer: unknown, name: string): ValuePart {
  const [, steps = '', place, checksum] = /^(?:([\w.]+):)?(\d{1,9}):(\w+)$/.exec(name.trim()) ?? []
  if (place === undefined) {
    throw new ClientError('INVALID_INPUT', 'part must be copied from a cut reply, or left out.')
  }
  const path = steps.split('.').filter(Boolean)
  const value = path.reduce(inside, answer)
  const from = Number(place)
  const isLong = typeof value === 'string' || Array.isArray(value)
  if (isLong && from < value.length && checksumOf(value, from) === checksum) {
    return { value, path, from }
  }
  throw new ClientError(
    'STALE',
    'The answer has changed since that part was named, or the other arguments differ. Call it again without part.',
  )
}
