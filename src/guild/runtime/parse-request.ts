import type { KeyedRequest } from '../../platform/idempotency.js'
import type { Command } from '../kernel/command.js'
import { envelope, secretEnvelope } from '../kernel/envelope.js'
import { refusalsOf } from '../kernel/input.js'
import { Refusal } from '../kernel/refusal.js'

/** A request whose arguments have been validated. */
export interface Parsed {
  input: unknown
  idempotencyKey?: string
  onBehalfOf?: string
  /** What the command's `consult` returned. */
  heard?: unknown
}

export function validate(command: Command, args: unknown): Parsed | Refusal[] {
  const input = command.input.safeParse(args)
  const common = (command.secret ? secretEnvelope : envelope).safeParse(args)
  if (input.success && common.success) return { ...common.data, input: input.data }
  return [input, common].flatMap(({ error }) => (error ? refusalsOf(error) : []))
}

export function keyedRequest(
  command: Command,
  parsed: Parsed,
  ownerId: string,
): KeyedRequest | undefined {
  const { idempotencyKey: key, input, onBehalfOf } = parsed
  if (key === undefined) return undefined
  const request = { name: command.name, input, onBehalfOf }
  return { ownerId, key, request, secret: command.secret ?? false }
}
