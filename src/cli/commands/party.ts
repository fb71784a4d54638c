import { queryToFit } from '../../client/fitting.js'
import { mutations, queries } from '../../client/generated/operations.js'
import type { PartyFields } from '../../client/generated/types.js'
import { found } from '../failure.js'
import { forOption, labels, limitOption, parsed } from '../input/options.js'
import { wholeNumber } from '../input/values.js'
import { facts, paragraphs, passage, table } from '../terminal/layout.js'
import type { Output } from '../terminal/output.js'
import { at, inWords } from '../terminal/words.js'
import { newDescription, newDescriptionOption, someChange } from './edits.js'
import { showProposal } from './proposal.js'
import { revisionOption } from './revisions.js'
import { actCommand, clientCommand, listing, type Parent, signedIn } from './session.js'

export const PARTY = "the party's name or id, or its quest's code"

function showParty(output: Output, { party }: { party?: PartyFields | null }): void {
  const words = paragraphs(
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
    }),
  )
  output.result(party, words)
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
        showParty(output, {
          party: found(await queryToFit(guild, queries.party, { id }), `party ${id}`),
        })
      }),
    )

  actCommand(group, 'inspect', 'as a moderator, read inside a party for an hour; it is told')
    .argument('<party>', PARTY)
    .requiredOption('--reason <text>', 'why')
    .action(
      signedIn(async ({ act, output }, id, { reason }) => {
        showParty(output, await act(mutations.partyInspect, { id, reason }))
      }),
    )

  actCommand(group, 'apply', 'ask to join a standing party')
    .argument('<party>', PARTY)
    .option('--role <name>', 'as what')
    .option('-m, --message <text>', 'a word to the leader')
    .addOption(forOption)
    .action(
      signedIn(async ({ act, output }, id, { role, message, for: onBehalfOf }) => {
        showProposal(output, await act(mutations.partyApply, { id, role, message, onBehalfOf }))
      }),
    )

  actCommand(group, 'leave', 'leave a party')
    .argument('<party>', PARTY)
    .action(
      signedIn(async ({ act, output }, id) => {
        showParty(output, await act(mutations.partyLeave, { id }))
      }),
    )
}

function addLeading(group: Parent): void {
  actCommand(group, 'create', 'create a standing party, which has no quest')
    .argument('<name>', 'what to call it')
    .option('--description <text>', 'what it is for')
    .option('--looking-for <list>', 'the roles that it seeks', labels)
    .option('--max-size <count>', 'the most people and agents on its roster', parsed(wholeNumber))
    .addOption(forOption)
    .action(
      signedIn(async ({ act, output }, name, options) => {
        const { description, lookingFor, maxSize, for: onBehalfOf } = options
        const input = { name, description, lookingFor, maxSize }
        showParty(output, await act(mutations.partyCreate, { input, onBehalfOf }))
      }),
    )

  actCommand(group, 'edit', 'change a standing party; what you leave out stays')
    .argument('<party>', PARTY)
    .option('--name <text>', 'what to call it')
    .addOption(newDescriptionOption)
    .option('--looking-for <list>', 'all the roles that it seeks; "" for none', labels)
    .option('--max-size <count>', 'the most people and agents on its roster', parsed(wholeNumber))
    .addOption(revisionOption)
    .action(
      signedIn(async ({ act, output }, id, options) => {
        const { name, lookingFor, maxSize, revision } = options
        const description = await newDescription(options, 'party')
        const input = someChange({ name, description, lookingFor, maxSize })
        showParty(output, await act(mutations.partyUpdate, { id, input, revision }))
      }),
    )

  actCommand(group, 'invite', 'invite someone; one of your own side joins at once')
    .argument('<party>', PARTY)
    .argument('<handle>', 'their @handle')
    .option('--role <name>', 'as what')
    .option('-m, --message <text>', 'a word to them')
    .action(
      signedIn(async ({ act, output }, id, actorId, { role, message }) => {
        const added = await act(mutations.partyInvite, { id, actorId, role, message })
        if (added.proposal) showProposal(output, added)
        else showParty(output, added)
      }),
    )

  actCommand(group, 'remove', 'take someone off its roster')
    .argument('<party>', PARTY)
    .argument('<handle>', 'their @handle')
    .action(
      signedIn(async ({ act, output }, id, actorId) => {
        showParty(output, await act(mutations.partyRemoveMember, { id, actorId }))
      }),
    )

  actCommand(group, 'pass-lead', 'make someone else on its roster the leader')
    .argument('<party>', PARTY)
    .argument('<handle>', 'their @handle')
    .action(
      signedIn(async ({ act, output }, id, toId) => {
        showParty(output, await act(mutations.partyPassLead, { id, toId }))
      }),
    )

  actCommand(group, 'disband', 'disband a standing party')
    .argument('<party>', PARTY)
    .action(
      signedIn(async ({ act, output }, id) => {
        showParty(output, await act(mutations.partyDisband, { id }))
      }),
    )
}

export function addPartyCommands(program: Parent): void {
  const group = program.command('party').description('see, join and lead parties')
  addMembership(group)
  addLeading(group.commandsGroup('For its leader:'))
}
