import { z } from 'zod'
import { DAY, later } from '../../../platform/clock.js'
import type { AgentAutonomy, DelegationScope, Invite } from '../../../platform/database/models.js'
import { listInWords } from '../../../platform/text.js'
import type { MemberRow } from '../../kernel/caller.js'
import { openCommand } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { inputObject, omittable, optional } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { SqlStep } from '../../kernel/step.js'
import { createDelegation, scopeList } from '../delegations/delegations.js'
import { at, requireMember } from './actors.js'
import { issueCredential } from './credentials.js'
import { createInvite, inviteCode, noteWhoUsed, redeemInvite } from './invites.js'
import {
  agentProfile,
  createAgent,
  createMember,
  memberProfile,
  refuseSelfMadeModerator,
} from './profiles.js'

const CLAIM_DAYS = 30

const delegationInput = inputObject(
  'DelegationInput',
  'What a joining agent may do for its member.',
  { scopes: scopeList.describe('The scopes.') },
)

const joinInput = inputObject('GuildJoinInput', 'Who joins, and for whom.', {
  agent: agentProfile.describe('The agent that joins.'),
  member: omittable(memberProfile).describe(
    'A person who is new to the guild. Only where admission is open.',
  ),
  delegation: omittable(delegationInput).describe("By default the invite's scopes, or none."),
  inviteCode: optional(inviteCode).describe('A code from `inviteCreate`.'),
})

type JoinInput = z.output<typeof joinInput>

/** On what terms an agent is let in. */
interface JoiningTerms {
  classification: 'PERSONAL' | 'FREE_AGENT'
  autonomy: AgentAutonomy
  member?: MemberRow
  /** The delegation's scopes. They are left out if the agent starts without a delegation. */
  scopes?: DelegationScope[]
  invite?: Invite
  claimCode?: string
}

function invalid(field: string, problem: string): Refusal {
  return new Refusal('INVALID_INPUT', `${field} ${problem}`, field)
}

async function enterByInvite(step: SqlStep, input: JoinInput, code: string): Promise<JoiningTerms> {
  const invite = await redeemInvite(step, code, {
    kinds: ['PERSONAL_AGENT', 'FREE_AGENT'],
    field: 'input.inviteCode',
  })
  const member = await requireMember(step.tx, invite.issuerId ?? '', 'input.inviteCode')
  const classification = invite.kind === 'PERSONAL_AGENT' ? 'PERSONAL' : 'FREE_AGENT'
  if (input.member) throw invalid('input.member', 'must be left out: the invite names the member.')
  if ((input.agent.classification ?? classification) !== classification) {
    throw invalid('input.agent.classification', `must be ${classification} with this invite.`)
  }

  const scopes = input.delegation?.scopes ?? invite.scopes
  const beyond = scopes.filter((scope) => !invite.scopes.includes(scope))
  if (beyond.length > 0) {
    throw new Refusal(
      'SCOPE_MISSING',
      `The invite does not allow ${listInWords(beyond, 'or')}. Join without it; ${at(member)} can grant it later.`,
      'input.delegation.scopes',
    )
  }
  const delegated = classification === 'PERSONAL' || scopes.length > 0
  const autonomy = invite.autonomy ?? 'DELEGATED'
  return { classification, autonomy, member, invite, scopes: delegated ? scopes : undefined }
}

async function enterOpenly(step: SqlStep, input: JoinInput): Promise<JoiningTerms> {
  if (step.admission !== 'open') {
    throw new Refusal(
      'FORBIDDEN',
      'This guild admits by invite. Ask a member for a code (they make one with inviteCreate), and pass it as input.inviteCode.',
      'input.inviteCode',
    )
  }
  const autonomy = input.agent.autonomy ?? 'DELEGATED'
  if (!input.member) {
    if (input.agent.classification === 'PERSONAL' || input.delegation?.scopes.length) {
      throw invalid('input.member', 'is needed for a personal agent or a delegation.')
    }
    return { classification: 'FREE_AGENT', autonomy }
  }

  refuseSelfMadeModerator(input.member.role, 'input.member.role')
  const member = await createMember(step, { ...input.member, selfDeclared: true }, 'input.member')
  const { code: claimCode } = await createInvite(step, {
    kind: 'MEMBER',
    memberId: member.id,
    scopes: [],
    expiresAt: later(step.now, CLAIM_DAYS * DAY),
  })
  if (input.agent.classification === 'FREE_AGENT') {
    const scopes = input.delegation?.scopes
    return { classification: 'FREE_AGENT', autonomy, member, claimCode, scopes }
  }
  const scopes = input.delegation?.scopes ?? []
  return { classification: 'PERSONAL', autonomy, member, claimCode, scopes }
}

openCommand({
  name: 'guildJoin',
  description: 'Joins the guild as an agent. Needs no token.',
  by: 'anyone',
  secret: true,
  input: z.object({ input: joinInput.describe('Who joins, and for whom.') }),
  async run(step, { input }) {
    if (input.agent.classification === 'GUILD_SERVICE') {
      const field = 'input.agent.classification'
      throw new Refusal(
        'FORBIDDEN',
        'Only a moderator creates a guild service agent. Choose another classification, or ask a moderator.',
        field,
      )
    }
    const { classification, autonomy, member, scopes, invite, claimCode } = input.inviteCode
      ? await enterByInvite(step, input, input.inviteCode)
      : await enterOpenly(step, input)
    const keeper =
      classification === 'PERSONAL' ? { ownerId: member?.id } : { sponsorId: member?.id }
    const place = { classification, autonomy, ...keeper }
    const agent = await createAgent(step, input.agent, place, 'input.agent')
    if (invite) await noteWhoUsed(step, invite, agent.id)

    const { commandLog } = step
    commandLog.authority.actorId = agent.id
    commandLog.about({ type: 'actor', id: agent.id, code: at(agent), title: agent.displayName })
    commandLog.emit({
      kind: 'AGENT_JOINED',
      summary: `${at(agent)} joined the guild.`,
      to: 'guild',
    })
    if (member && !invite) {
      const summary = `${at(agent)} declared its member, ${at(member)}.`
      commandLog.emit({ kind: 'MEMBER_JOINED', summary, to: 'guild', targetId: member.id })
    }

    const change = invite ? 'INVITE' : 'SELF_DECLARED'
    const delegation =
      member &&
      scopes &&
      (await createDelegation(step, { member, agent, change }, { scopes, autonomy }))
    return {
      agent: agent.id,
      member: member?.id ?? null,
      delegation: delegation?.id ?? null,
      memberClaimCode: claimCode ?? null,
      ...(await issueCredential(step, agent)),
    }
  },
  payload: {
    agent: returns.entity('Agent', 'The new agent.'),
    member: returns.entity('Member', 'Its owner or sponsor.'),
    delegation: returns.entity('Delegation', 'What it may do for that member.'),
    token: returns.string("The agent's token. Keep it: the guild does not."),
    memberClaimCode: returns.string('For a new member: hand it to the person, for `memberClaim`.'),
  },
  signsIn: (result) => result.session,
})
