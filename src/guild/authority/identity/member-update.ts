import { z } from 'zod'
import { sqlCommand } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { inputObject, omittable } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { requireRevision, revisionRead } from '../../kernel/revisions.js'
import { actorSearchTerms, at, lockActor, requireMember } from './actors.js'
import { memberProfile, refuseSelfMadeModerator } from './profiles.js'

const changes = inputObject(
  'MemberUpdateInput',
  'What to change. A field that is left out stays as it is.',
  {
    ...memberProfile.omit({ handle: true }).shape,
    displayName: omittable(memberProfile.shape.displayName),
    away: omittable(z.boolean()).describe('Whether to show as AWAY.'),
  },
)

export const memberUpdate = sqlCommand({
  name: 'memberUpdate',
  description: 'Edits your own profile, as a member.',
  by: 'member',
  input: z.object({ input: changes.describe('What to change.'), revision: revisionRead }),
  async lock({ tx, caller, commandLog }) {
    commandLog.about({ type: 'actor', id: caller.id, code: at(caller), title: caller.displayName })
    await lockActor(tx, caller.id)
    return requireMember(tx, caller.id, 'input')
  },
  async run({ tx, caller, commandLog }, { input, revision }, member) {
    requireRevision('your profile', member.revision, revision)
    const { displayName = member.displayName, away, ...profile } = input
    if (!caller.isModerator) {
      refuseSelfMadeModerator(profile.role, 'input.role')
    } else if (profile.role && profile.role !== 'MODERATOR') {
      throw new Refusal(
        'FORBIDDEN',
        "A moderator's role is not edited here. Leave out input.role.",
        'input.role',
      )
    }
    const skills = profile.specialties ?? member.member.specialties
    const status = away ? 'AWAY' : 'ACTIVE'
    await tx.actor.update({
      where: { id: member.id },
      data: {
        displayName,
        revision: { increment: 1 },
        status: away === undefined ? undefined : status,
        searchTerms: actorSearchTerms({ handle: member.handle, displayName }, skills),
        member: { update: profile },
      },
    })
    const summary = `${at(member)} edited their profile.`
    commandLog.emit({ kind: 'PROFILE_UPDATED', summary, to: 'guild', targetId: member.id })
    return { member: member.id }
  },
  payload: { member: returns.entity('Member', 'The member.') },
})
