import { z } from 'zod'
import { command } from '../../kernel/command.js'
import { builder } from '../../kernel/graphql/builder.js'
import { mutation, returns } from '../../kernel/graphql/mutation.js'
import { omittable } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { REVISION_ARG, requireRevision, revisionRead } from '../../kernel/revisions.js'
import { actorSearchTerms, at, lockActor, requireMember } from './actors.js'
import { memberDescription } from './inputs.js'
import { memberProfile, refuseSelfMadeModerator } from './profiles.js'

const changes = memberProfile.omit({ handle: true }).extend({
  displayName: omittable(memberProfile.shape.displayName),
  away: omittable(z.boolean()),
})

const memberUpdate = command({
  name: 'memberUpdate',
  by: 'member',
  input: z.object({ input: changes, revision: revisionRead }),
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
})

const MemberUpdateInput = builder.inputType('MemberUpdateInput', {
  description: 'What to change. A field that is left out stays as it is.',
  fields: (t) => ({
    displayName: t.string({ description: 'The name to show.' }),
    away: t.boolean({ description: 'Whether to show as AWAY.' }),
    ...memberDescription(t),
  }),
})

mutation(memberUpdate, {
  description: 'Edits your own profile, as a member.',
  args: (arg) => ({
    input: arg({ type: MemberUpdateInput, required: true, description: 'What to change.' }),
    revision: arg.int(REVISION_ARG),
  }),
  payload: { member: returns.entity('Member', 'The member.') },
})
