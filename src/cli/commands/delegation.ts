import { Option } from '@commander-js/extra-typings'
import { validate as isUuid } from 'uuid'
import type { GuildClient } from '../../client/client.js'
import { mutations, queries } from '../../client/generated/operations.js'
import type { ActorFields, DelegationFields } from '../../client/generated/types.js'
import { viewerOf } from '../../client/viewer.js'
import { fold } from '../../platform/text.js'
import { badUsage, found } from '../failure.js'
import { parsed } from '../input/options.js'
import { wholeNumber } from '../input/values.js'
import { type Columns, facts, paragraphs, passage } from '../terminal/layout.js'
import type { Output } from '../terminal/output.js'
import {
  addressOf,
  at,
  constantsInWords,
  inWords,
  rewardInWords,
  timeInWords,
} from '../terminal/words.js'
import { showApproval } from './approval.js'
import {
  autonomyOption,
  SCOPES_HELP,
  scopes,
  scopesOption,
  termsOf,
  withTerms,
} from './delegation-terms.js'
import { PEER } from './peer.js'
import { revisionOption, revisionToEdit } from './revisions.js'
import { actCommand, clientCommand, listing, type Parent, signedIn } from './session.js'

const WHICH = "the other side's @handle, or the delegation's id"

export const DELEGATION_COLUMNS: Columns<DelegationFields> = {
  AGENT: (delegation) => at(delegation.agent),
  'ACTS FOR': (delegation) => at(delegation.member),
  STATUS: (delegation) => inWords(delegation.status),
  AUTONOMY: (delegation) => inWords(delegation.autonomy),
  SCOPES: (delegation) => constantsInWords(delegation.scopes) || 'none',
}

/** The active and paused delegations that someone granted or holds. */
export async function standingDelegations(
  guild: GuildClient,
  { __typename, id }: ActorFields,
): Promise<DelegationFields[]> {
  const side = __typename === 'Agent' ? { agentId: id } : { memberId: id }
  const status = ['ACTIVE', 'PAUSED', 'SUSPENDED'] as const
  return (await listing(guild, queries.delegations, { ...side, status: [...status] }, Infinity))
    .rows
}

async function idOf(guild: GuildClient, given: string): Promise<string> {
  const name = fold(given).replace(/^@/, '')
  if (isUuid(name)) return name
  const mine = await standingDelegations(guild, await viewerOf(guild))
  const shared = mine.filter(({ agent, member }) =>
    [agent, member].some((side) => fold(side.handle) === name),
  )
  if (shared.length > 1) throw badUsage(`@${name} is you. Name the other side.`)
  return found(shared[0], `delegation between you and @${name}`).id
}

function show(output: Output, { delegation }: { delegation?: DelegationFields | null }): void {
  const terms = facts({
    Delegation: delegation?.id,
    Agent: at(delegation?.agent),
    'Acts for': at(delegation?.member),
    Status: inWords(delegation?.status),
    Autonomy: inWords(delegation?.autonomy),
    Scopes: constantsInWords(delegation?.scopes ?? []) || 'none',
    'Max reward': rewardInWords(delegation?.limits?.maxReward),
    'Acts per day': delegation?.limits?.actsPerDay,
    Expires: timeInWords(delegation?.expiresAt),
    Revision: delegation?.revision,
  })
  output.result(delegation, paragraphs(terms, passage('Note', delegation?.operatingNote)))
}

function addForBothSides(group: Parent): void {
  clientCommand(group, 'list', 'list those that you granted or hold').action(
    signedIn(async ({ guild, output }) => {
      const rows = await standingDelegations(guild, await viewerOf(guild))
      output.list({ rows, hasMore: false }, DELEGATION_COLUMNS)
    }),
  )

  clientCommand(group, 'view', 'show its terms')
    .argument('<delegation>', WHICH)
    .action(
      signedIn(async ({ guild, output }, which) => {
        const delegation = await guild.query(queries.delegation, { id: await idOf(guild, which) })
        show(output, { delegation: found(delegation, `delegation ${which}`) })
      }),
    )

  actCommand(group, 'request', 'as an agent, ask your person for more scopes')
    .argument('<delegation>', WHICH)
    .requiredOption('--scopes <list>', SCOPES_HELP, scopes)
    .option('--reason <text>', 'what you need them for')
    .action(
      signedIn(async ({ guild, act, output }, which, options) => {
        const asked = {
          id: await idOf(guild, which),
          scopes: options.scopes,
          reason: options.reason,
        }
        showApproval(output, await act(mutations.delegationRequestScopes, asked))
      }),
    )

  actCommand(
    group,
    'request-token',
    'as an agent, ask your person to accept the token that you use',
  )
    .argument('<delegation>', WHICH)
    .action(
      signedIn(async ({ guild, act, output }, which) => {
        const asked = { id: await idOf(guild, which) }
        showApproval(output, await act(mutations.delegationRequestToken, asked))
      }),
    )
}

function addInvite(group: Parent): void {
  clientCommand(group, 'invite', 'make a code that lets one agent in, to act for you')
    .addOption(scopesOption('the most that it may do (default: none)'))
    .addOption(autonomyOption)
    .option('--free', 'sponsor a free agent, which acts as itself')
    .addOption(new Option('--person', 'as a moderator, invite a person instead').conflicts('free'))
    .option('--days <count>', 'how long the code lasts (default: 7)', parsed(wholeNumber))
    .action(
      signedIn(async ({ guild, act, output }, options) => {
        const { person, free, autonomy, days } = options
        const agentKind = free ? 'FREE_AGENT' : 'PERSONAL_AGENT'
        const kind = person ? 'MEMBER' : agentKind
        const { code, invite } = await act(mutations.inviteCreate, {
          input: { kind, scopes: options.scopes, autonomy, expiresInDays: days },
        })
        const url = addressOf(guild.endpoint)
        const words = [
          `Pass on this command. It works once, until ${timeInWords(invite?.expiresAt)}.`,
          `  guild join ${url} ${code} ${person ? '--person ' : ''}--name NAME`,
          ...(person ? [] : [`Scopes: ${constantsInWords(invite?.scopes ?? []) || 'none'}.`]),
        ]
        output.result({ url, code, invite }, words.join('\n'))
      }),
    )
}

const SWITCHES = [
  ['pause', 'stop it from acting for you, for now', mutations.delegationPause],
  ['resume', 'let it act again', mutations.delegationResume],
  ['revoke', 'end it for good; what the agent held passes to you', mutations.delegationRevoke],
] as const

function addGoverning(group: Parent): void {
  withTerms(actCommand(group, 'grant', 'let an agent that has joined act for you'))
    .argument('<agent>', 'its @handle')
    .action(
      signedIn(async ({ act, output }, agentId, options) => {
        show(
          output,
          await act(mutations.delegationGrant, { input: { agentId, ...termsOf(options) } }),
        )
      }),
    )

  withTerms(actCommand(group, 'update', 'narrow or widen it; what you leave out stays'))
    .argument('<delegation>', WHICH)
    .addOption(revisionOption)
    .action(
      signedIn(async ({ guild, act, output }, which, options) => {
        const id = await idOf(guild, which)
        const revision = await revisionToEdit(
          options,
          async () => (await guild.query(queries.delegation, { id }))?.revision,
        )
        show(
          output,
          await act(mutations.delegationUpdate, { id, input: termsOf(options), revision }),
        )
      }),
    )

  actCommand(group, 'waive', 'let scopes travel to one peer, without your approvals and limits')
    .argument('<delegation>', WHICH)
    .argument('<peer>', PEER)
    .requiredOption('--scopes <list>', `every scope to waive them for: ${SCOPES_HELP}`, scopes)
    .addOption(revisionOption)
    .action(
      signedIn(async ({ guild, act, output }, which, peerId, { scopes: waived, ...options }) => {
        const delegationId = await idOf(guild, which)
        const revision = await revisionToEdit(
          options,
          async () =>
            (await guild.query(queries.delegation, { id: delegationId }))?.waiversRevision,
        )
        await act(mutations.waiverSet, { delegationId, peerId, scopes: waived, revision })
        const words = `Waived at ${peerId}: ${constantsInWords(waived) || 'nothing'}.`
        output.result({ delegationId, peer: peerId, scopes: waived }, words)
      }),
    )

  for (const [name, description, mutation] of SWITCHES) {
    actCommand(group, name, description)
      .argument('<delegation>', WHICH)
      .action(
        signedIn(async ({ guild, act, output }, which) => {
          show(output, await act(mutation, { id: await idOf(guild, which) }))
        }),
      )
  }
}

export function addDelegationCommands(program: Parent): void {
  const group = program.command('delegation').description('invite agents, and set what they may do')
  addForBothSides(group)
  addInvite(group.commandsGroup('For a person:'))
  addGoverning(group)
}
