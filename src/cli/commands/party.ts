import { queryToFit } from '../../client/fitting.js'
import { queries } from '../../client/generated/operations.js'
import type { PartyFields } from '../../client/generated/types.js'
import { type RunOverview, readRunOverview } from '../../client/run-overview.js'
import { found } from '../failure.js'
import { FOR_MEMBER, limitOption } from '../input/options.js'
import { facts, paragraphs, passage, table } from '../terminal/layout.js'
import type { Output } from '../terminal/output.js'
import { at, inWords } from '../terminal/words.js'
import { checkedEdit, NEW_DESCRIPTION } from './edits.js'
import { mutationCommand } from './mutation-command.js'
import { showProposal } from './proposal.js'
import { clientCommand, listing, type Parent, signedIn } from './session.js'

export const PARTY = "the party's name or id, or its quest's code"

function showParty(output: Output, { party }: { party?: PartyFields | null }): void {
  output.result(party, describe(party))
}

function describe(party: PartyFields | null | undefined, overview?: RunOverview): string {
  return paragraphs(
    facts({
      Party: party?.id,
      Name: party?.name,
      Status: inWords(party?.status),
      Quest: party?.quest?.code,
      Leader: at(party?.leader),
      Seeks: party?.lookingFor.join(', '),
      Revision: party?.quest ? '' : party?.revision,
    }),
    passage('Description', party?.description),
    table(party?.members ?? [], {
      MEMBER: (member) => at(member.actor),
      NAME: (member) => member.actor.displayName,
      ROLE: (member) => member.role,
      FOR: (member) => at(member.onBehalfOf),
      ...(overview && { NOW: (member) => overview.ofAgent(member.actor.id) }),
    }),
  )
}

function addMembership(group: Parent): void {
  clientCommand(group, 'list', 'list the parties that have not disbanded')
    .option('--mine', 'only yours')
    .addOption(limitOption)
    .action(
      signedIn(async ({ guild, output }, { mine, limit }) => {
        const status = ['RECRUITING', 'ACTIVE', 'DELIVERING'] as const
        output.list(await listing(guild, queries.parties, { mine, status: [...status] }, limit), {
          PARTY: (party) => party.quest?.code ?? party.id,
          NAME: (party) => party.name,
          STATUS: (party) => inWords(party.status),
          LEADER: (party) => at(party.leader),
          MEMBERS: (party) => party.members.length,
        })
      }),
    )

  clientCommand(group, 'view', 'show a party and its roster')
    .argument('<party>', PARTY)
    .action(
      signedIn(async ({ guild, output }, id) => {
        const party = found(await queryToFit(guild, queries.party, { id }), `party ${id}`)
        const overview = await readRunOverview(
          guild,
          party.members.map(({ actor }) => actor),
        )
        output.result(party, describe(party, overview))
      }),
    )

  mutationCommand(group, 'inspect', {
    mutation: 'partyInspect',
    summary: 'as a moderator, read inside a party for an hour; it is told',
    forms: { id: '<party>' },
    show: showParty,
  })

  mutationCommand(group, 'apply', {
    mutation: 'partyApply',
    summary: 'ask to join a standing party',
    forms: {
      id: '<party>',
      role: '--role <name>',
      message: '-m, --message <text>',
      onBehalfOf: FOR_MEMBER,
    },
    show: showProposal,
  })

  mutationCommand(group, 'leave', {
    mutation: 'partyLeave',
    summary: 'leave a party',
    forms: { id: '<party>' },
    omit: ['actorId'],
    show: showParty,
  })
}

function addLeading(group: Parent): void {
  mutationCommand(group, 'create', {
    mutation: 'partyCreate',
    summary: 'create a standing party, which has no quest',
    forms: { name: '<name>', onBehalfOf: FOR_MEMBER },
    omit: ['requiredSkills'],
    show: showParty,
  })

  mutationCommand(group, 'edit', {
    mutation: 'partyUpdate',
    summary: 'change a standing party; what you leave out stays',
    forms: {
      id: '<party>',
      description: NEW_DESCRIPTION,
      lookingFor: { help: 'all the roles that it seeks; "" for none' },
    },
    omit: ['requiredSkills'],
    prepare: (given) => checkedEdit('party', given),
    show: showParty,
  })

  mutationCommand(group, 'invite', {
    mutation: 'partyInvite',
    summary: 'invite someone; one of your own side joins at once',
    forms: {
      id: '<party>',
      actorId: '<handle>',
      role: '--role <name>',
      message: '-m, --message <text>',
    },
    show: (output, added) => (added.proposal ? showProposal : showParty)(output, added),
  })

  mutationCommand(group, 'remove', {
    mutation: 'partyRemoveMember',
    summary: 'take someone off its roster',
    forms: { id: '<party>', actorId: '<handle>' },
    show: showParty,
  })

  mutationCommand(group, 'pass-lead', {
    mutation: 'partyPassLead',
    summary: 'make someone else on its roster the leader',
    forms: { id: '<party>', toId: '<handle>' },
    show: showParty,
  })

  mutationCommand(group, 'disband', {
    mutation: 'partyDisband',
    summary: 'disband a standing party',
    forms: { id: '<party>' },
    show: showParty,
  })
}

export function addPartyCommands(program: Parent): void {
  const group = program.command('party').description('see, join and lead parties')
  addMembership(group)
  addLeading(group.commandsGroup('For its leader:'))
}
