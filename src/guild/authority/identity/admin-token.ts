import { z } from 'zod'
import type { Sql } from '../../../platform/database/client.js'
import { lockExclusive } from '../../../platform/database/locks.js'
import type { ActorRow } from '../../kernel/caller.js'
import { openCommand } from '../../kernel/command.js'
import type { SqlStep } from '../../kernel/step.js'
import { at, withProfile } from './actors.js'
import { issueCredential } from './credentials.js'
import { createMember } from './profiles.js'

/** The moderator is found by role and never by a handle, which anyone could have taken first. */
export function findFirstModerator(sql: Sql): Promise<ActorRow | null> {
  return sql.actor.findFirst({
    where: { member: { role: 'MODERATOR' }, status: { not: 'SUSPENDED' } },
    orderBy: { id: 'asc' },
    include: withProfile,
  })
}

async function firstModerator(step: SqlStep): Promise<ActorRow> {
  await lockExclusive(step.tx, 'first moderator')
  const existing = await findFirstModerator(step.tx)
  if (existing) return existing

  const created = await createMember(
    step,
    { displayName: 'Moderator', role: 'MODERATOR' },
    'member',
  )
  const summary = `${at(created)} joined the guild as a moderator.`
  step.commandLog.emit({ kind: 'MEMBER_JOINED', summary, to: 'guild', actorId: created.id })
  return created
}

/**
 * Issues a moderator's token. It has no mutation, so only someone who can reach the database can
 * run it.
 */
export const adminToken = openCommand({
  name: 'adminToken',
  by: 'operator',
  secret: true,
  input: z.object({}),
  async run(step) {
    const moderator = await firstModerator(step)
    step.commandLog.about(
      { type: 'actor', id: moderator.id, code: at(moderator), title: moderator.displayName },
      { targetId: moderator.id },
    )
    const { token } = await issueCredential(step, moderator, { label: 'guild admin token' })
    return { token }
  },
})
