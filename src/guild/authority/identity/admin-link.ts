import { z } from 'zod'
import { HOUR, later } from '../../../platform/clock.js'
import { openCommand } from '../../kernel/command.js'
import { omittable, reference } from '../../kernel/input.js'
import { at, requireMember } from './actors.js'
import { findFirstModerator } from './admin-token.js'
import { suspended } from './admit-caller.js'
import { createInvite } from './invites.js'

/**
 * Makes a code for `memberClaim` that signs in the named person, or else the first moderator. In a
 * guild without a moderator, whoever uses the code becomes one. It has no mutation, so only someone
 * who can reach the database can run it.
 */
export const adminLink = openCommand({
  name: 'adminLink',
  by: 'operator',
  secret: true,
  input: z.object({ handle: omittable(reference) }),
  async run(step, { handle }) {
    const { tx, commandLog, now } = step
    const member = handle ? await requireMember(tx, handle, 'handle') : await findFirstModerator(tx)
    if (member?.status === 'SUSPENDED') throw suspended()

    const { invite, code } = await createInvite(step, {
      kind: 'MEMBER',
      ...(member ? { memberId: member.id } : { role: 'MODERATOR' }),
      expiresAt: later(now, HOUR),
    })
    commandLog.about(
      { type: 'invite', id: invite.id, title: member ? at(member) : 'MODERATOR' },
      { targetId: member?.id },
    )
    if (member) {
      const summary = `The operator made a link that signs in ${at(member)}.`
      commandLog.emit({ kind: 'INVITE_CREATED', summary, to: [member.id] })
    }
    return { code }
  },
})
