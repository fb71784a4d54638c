import { z } from 'zod'
import { DAY, later } from '../../../platform/clock.js'
import { type ActorRow, type Caller } from '../../kernel/caller.js'
import { nothingToLock, sqlCommand } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { integer, LIMITS, line, omittable, optional, reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { SqlCallerStep, SqlStep } from '../../kernel/step.js'
import { askMembersAbout } from '../approvals/request-token.js'
import { refuseGuest } from '../guests/authority.js'
import { at, keeperOf, requireActor } from './actors.js'
import { lockToChangeAuthority } from './authority-locks.js'
import { issueCredential, TOKEN_DAYS } from './credentials.js'
import { revokeEveryWayIn } from './revoke.js'

const MOST_DAYS = 365

export const tokenTerms = z.object({
  label: optional(line(LIMITS.name)).describe('What it is for.'),
  expiresInDays: omittable(integer(1, MOST_DAYS)).describe(
    `How long the token lasts: ${TOKEN_DAYS} by default, ${MOST_DAYS} at most.`,
  ),
})

function optionsFrom(
  { now }: SqlStep,
  { label, expiresInDays = TOKEN_DAYS }: z.output<typeof tokenTerms>,
): { label?: string | null; expiresAt: Date } {
  return { label, expiresAt: later(now, expiresInDays * DAY) }
}

/** Finds an actor, and refuses unless the caller may issue and end its tokens. */
export async function requireManaged(
  { tx, caller, commandLog }: SqlCallerStep,
  actorId: string,
): Promise<ActorRow> {
  const actor = await requireActor(tx, actorId, 'actorId')
  commandLog.about({ type: 'actor', id: actor.id, code: at(actor) }, { targetId: actor.id })
  requireManagerOf(actor, caller)
  if (!isOwnOrKept(actor, caller)) commandLog.authority.asModerator = true
  return actor
}

function isOwnOrKept(actor: ActorRow, caller: Caller): boolean {
  return actor.id === caller.id || keeperOf(actor) === caller.id
}

/** Refuses unless the caller may issue and end the actor's tokens. */
export function requireManagerOf(actor: ActorRow, caller: Caller): void {
  refuseGuest(actor, 'get a token but by its passport')
  if (actor.worker) throw new Refusal('FORBIDDEN', 'A worker has one token. Spawn another worker.')
  if (isOwnOrKept(actor, caller) || caller.isModerator) return
  const message = `Only the member who answers for ${at(actor)}, or a moderator, can issue or end its tokens. Ask one of them.`
  throw new Refusal('FORBIDDEN', message)
}

const payload = {
  credential: returns.entity('Credential', 'The new credential.'),
  token: returns.string('Its token. It is shown only here.'),
}

export const credentialIssue = sqlCommand({
  name: 'credentialIssue',
  description:
    "Issues another token, to recover a lost one: your own, your agent's or, for a moderator, anyone's. An agent's acts for another member only once that member agrees.",
  by: 'member',
  secret: true,
  locksCallerOut: true,
  input: tokenTerms.extend({
    actorId: reference.describe('Whose token it is to be.'),
    revokeOthers: omittable(z.boolean()).describe(
      "Ends the actor's other tokens, the webhooks made with them, its workers and its unused codes. Use it after a leak.",
    ),
  }),
  async lock(step, input) {
    const actor = await requireManaged(step, input.actorId)
    if (input.revokeOthers) await lockToChangeAuthority(step.tx, actor.id)
    return actor
  },
  async run(act, input, actor) {
    if (input.revokeOthers) await revokeEveryWayIn(act, actor)
    const own = actor.id === act.caller.id
    // A token that someone else obtained keeps that mark, however often it is renewed.
    const current = await act.tx.credential.findUnique({
      where: { id: act.commandLog.authority.credentialId },
    })
    const issuedById = (own ? current?.issuedById : act.caller.id) ?? undefined
    const issued = await issueCredential(act, actor, { ...optionsFrom(act, input), issuedById })
    const credential = await act.tx.credential.findUniqueOrThrow({
      where: { id: issued.credential },
    })
    await askMembersAbout(act, actor, [credential])
    return { ...issued, replacedOwn: own && input.revokeOthers === true }
  },
  payload,
  signsIn: (result) => (result.replacedOwn ? result.session : undefined),
})

sqlCommand({
  name: 'observerTokenCreate',
  description: 'Issues a read-only token for a dashboard. It sees only what the whole guild may.',
  by: 'member',
  secret: true,
  input: tokenTerms,
  lock: nothingToLock,
  async run(act, input) {
    const { caller, commandLog } = act
    const issued = await issueCredential(act, caller, {
      ...optionsFrom(act, input),
      kind: 'OBSERVER',
    })
    commandLog.about({
      type: 'credential',
      id: issued.credential,
      code: at(caller),
      title: 'OBSERVER',
    })
    return issued
  },
  payload,
})
