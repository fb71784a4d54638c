import { z } from 'zod'
import type { Invite } from '../../../platform/database/models.js'
import type { MemberRow } from '../../kernel/caller.js'
import { openCommand } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { omittable } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { SqlStep } from '../../kernel/step.js'
import { at, requireMember } from './actors.js'
import { suspended } from './admit-caller.js'
import { issueCredential } from './credentials.js'
import { inviteCode, noteWhoUsed, redeemInvite } from './invites.js'
import {
  createMember,
  type MemberProfile,
  memberProfile,
  refuseSelfMadeModerator,
} from './profiles.js'
import { findSignInCode, redeemSignInCode } from './sign-in-codes.js'

async function claimExisting({ tx, now }: SqlStep, memberId: string): Promise<MemberRow> {
  const member = await requireMember(tx, memberId, 'code')
  if (member.status === 'SUSPENDED') throw suspended()
  await tx.member.updateMany({ where: { id: memberId, claimedAt: null }, data: { claimedAt: now } })
  return member
}

/**
 * Each start of a guild without a moderator prints a link that makes one. Once one is used the
 * others are revoked, since they may still be read in a log.
 */
async function endOtherFirstLinks({ tx, now }: SqlStep): Promise<void> {
  await tx.invite.updateMany({
    where: { issuerId: null, role: 'MODERATOR', usedAt: null, revokedAt: null },
    data: { revokedAt: now },
  })
}

async function admitInvited(
  step: SqlStep,
  invite: Invite,
  profile?: MemberProfile,
): Promise<MemberRow> {
  if (!profile) {
    const message = 'member is needed with an invite: give at least a displayName.'
    throw new Refusal('INVALID_INPUT', message, 'member')
  }
  if (invite.role !== 'MODERATOR') refuseSelfMadeModerator(profile.role, 'member.role')
  if (!invite.issuerId) await endOtherFirstLinks(step)
  return createMember(step, { ...profile, role: invite.role ?? profile.role }, 'member')
}

openCommand({
  name: 'memberClaim',
  description:
    "Turns a claim code, a sign-in code or a moderator's invite into a token. Needs no token.",
  by: 'anyone',
  secret: true,
  input: z.object({
    code: inviteCode.describe('The code. It works once.'),
    member: omittable(memberProfile).describe(
      "Who you are. Needed with a moderator's invite; a claim code already says.",
    ),
  }),
  async run(step, input) {
    const signInCode = await findSignInCode(step, input.code)
    if (signInCode) return redeemSignInCode(step, signInCode)

    const invite = await redeemInvite(step, input.code, { kinds: ['MEMBER'], field: 'code' })
    const member = invite.memberId
      ? await claimExisting(step, invite.memberId)
      : await admitInvited(step, invite, input.member)
    await noteWhoUsed(step, invite, member.id)

    const { commandLog } = step
    commandLog.authority.actorId = member.id
    commandLog.about({ type: 'actor', id: member.id, code: at(member), title: member.displayName })
    commandLog.emit(
      invite.memberId
        ? {
            kind: 'MEMBER_CLAIMED',
            summary: `${at(member)} claimed their membership.`,
            to: 'guild',
          }
        : { kind: 'MEMBER_JOINED', summary: `${at(member)} joined the guild.`, to: 'guild' },
    )
    const { token, session } = await issueCredential(step, member)
    return { member: member.id, token, session }
  },
  payload: {
    member: returns.entity('Member', 'The member. Null for the code of a wall display.'),
    token: returns.string("The member's token. It is for the person, never for their agent."),
  },
  signsIn: (result) => result.session,
})
