import { IncomingMessage } from 'node:http'
import { Socket } from 'node:net'
import type { GatewayHost } from '../../../../api/gateway.js'
import type { GuildClient } from '../../../../client/client.js'
import { ClientError, Refused } from '../../../../client/errors.js'
import type { ChatIdentity } from '../../../../platform/database/models.js'
import { sha256 } from '../../../../platform/hash.js'
import { JOB_PATIENCE } from '../../../../platform/jobs.js'
import type { Session } from '../../../kernel/caller.js'
import type { Command } from '../../../kernel/command.js'
import type { HeardMessage } from '../contract/messages.js'
import type { Translated } from './translate.js'
import type { Words } from './words.js'

/** One message that is being handled. */
export interface Hearing extends Translated {
  host: GatewayHost
  message: HeardMessage
  sender: ChatIdentity
  /** Null for someone who is not linked. */
  session: Session | null
  words: Words
}

/** The same each time that a message is handled, so that a crash repeats none of its acts. */
export function keyFor({ sender, message }: Hearing, act: string): string {
  return `chat ${sha256(JSON.stringify([sender.appId, message.messageId, act]))}`
}

export function clientAs(
  { clientFor }: GatewayHost,
  session: Session,
  patience?: number,
): GuildClient {
  // No request reached this server, so one without an address or headers stands in.
  return clientFor({
    authorization: undefined,
    session,
    patience,
    request: new IncomingMessage(new Socket()),
  })
}

/** Runs one of the bridge's own commands, for someone who has no credential yet. */
export async function runOwn<Result extends object>(
  hearing: Hearing,
  command: Command<Result>,
  input: object,
): Promise<Result> {
  const args = { ...input, idempotencyKey: keyFor(hearing, command.name) }
  const outcome = await hearing.host.guild.execute(command, { args, patience: JOB_PATIENCE })
  const [refusal] = outcome.userErrors
  if (refusal) throw new Refused(refusal, { userErrors: outcome.userErrors })
  return outcome.result as Result
}

const REFUSALS_AT_THE_DOOR = ['UNAUTHENTICATED', 'FORBIDDEN', 'RATE_LIMITED']

/** The guild's "no". Any other failure is thrown on, so that the message is tried again. */
export function refusalIn(error: unknown): ClientError {
  if (error instanceof Refused) return error
  if (error instanceof ClientError && REFUSALS_AT_THE_DOOR.includes(error.code)) return error
  throw error
}
