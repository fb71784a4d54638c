import { hash } from 'node:crypto'
import { stringify } from 'safe-stable-stringify'

export function sha256(text: string): string {
  return hash('sha256', text)
}

/** Hashes a value as JSON with sorted keys, so that the order of its fields does not matter. */
export function hashOfValue(value: object): string {
  return sha256(stringify(value) ?? '')
}
