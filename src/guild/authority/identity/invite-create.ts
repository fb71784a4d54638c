import { z } from 'zod'
import { DAY, later } from '../../../platform/clock.js'
import * as models from '../../../platform/database/models.js'
import { nothingToLock, sqlCommand } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { inputObject, integer, omittable } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { scopeList } from '../delegations/delegations.js'
import { at } from './actors.js'
import { createInvite } from './invites.js'

const DEFAULT_DAYS = 7
const MOST_DAYS = 90

const terms = inputObject('InviteCreateInput', 'The terms of an invite.', {
  kind: omittable(z.enum(models.InviteKind).meta({ graphqlType: 'InviteKind' })).describe(
    'PERSONAL_AGENT by default.',
  ),
  scopes: omittable(scopeList).describe('The most that the agent may do for you. None by default.'),
  autonomy: omittable(z.enum(models.AgentAutonomy).meta({ graphqlType: 'AgentAutonomy' })).describe(
    'DELEGATED by default.',
  ),
  role: omittable(z.enum(models.MemberRole).meta({ graphqlType: 'MemberRole' })).describe(
    'For a person: the role that they will have.',
  ),
  expiresInDays: omittable(integer(1, MOST_DAYS)).describe(
    `${DEFAULT_DAYS} by default, ${MOST_DAYS} at most.`,
  ),
})
  .refine(({ kind, role }) => kind === 'MEMBER' || !role, {
    path: ['role'],
    error: 'is only for an invite of kind MEMBER',
  })
  .refine(({ kind, scopes, autonomy }) => kind !== 'MEMBER' || !(scopes?.length || autonomy), {
    path: ['kind'],
    error: 'cannot be MEMBER with scopes or autonomy, which are for agents',
  })

sqlCommand({
  name: 'inviteCreate',
  description: "Makes a code that lets one agent or person in. Takes a member's token.",
  by: 'member',
  secret: true,
  input: z.object({ input: terms.describe('The terms.') }),
  lock: nothingToLock,
  async run(act, { input }) {
    const { caller, commandLog, now } = act
    const { kind = 'PERSONAL_AGENT', scopes = [], autonomy = 'DELEGATED', role } = input
    if (kind === 'MEMBER' && !caller.isModerator) {
      throw new Refusal('FORBIDDEN', 'Only a moderator can invite a person. Ask one.', 'input.kind')
    }
    if (kind === 'MEMBER') commandLog.authority.asModerator = true
    const { invite, code } = await createInvite(act, {
      kind,
      scopes,
      role,
      autonomy: kind === 'MEMBER' ? null : autonomy,
      issuerId: caller.id,
      expiresAt: later(now, (input.expiresInDays ?? DEFAULT_DAYS) * DAY),
    })
    commandLog.about({ type: 'invite', id: invite.id, title: kind })
    commandLog.emit({
      kind: 'INVITE_CREATED',
      summary: `${at(caller)} made an invite.`,
      to: [caller.id],
    })
    return { invite: invite.id, code }
  },
  payload: {
    invite: returns.entity('Invite', 'The invite.'),
    code: returns.string('The code. It is shown only here.'),
  },
})
