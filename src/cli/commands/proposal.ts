import type { GuildClient } from '../../client/client.js'
import { mutations, queries } from '../../client/generated/operations.js'
import type { ProposalQuery } from '../../client/generated/types.js'
import { badUsage, found } from '../failure.js'
import { forOption, limitOption, parsed } from '../input/options.js'
import { reward, time, wholeNumber } from '../input/values.js'
import { facts, paragraphs, passage } from '../terminal/layout.js'
import type { Output } from '../terminal/output.js'
import { at, inWords, rewardFor, timeInWords } from '../terminal/words.js'
import { revisionOption } from './revisions.js'
import { actCommand, clientCommand, listing, type Parent, signedIn } from './session.js'

const ID = 'as `guild proposal list` shows it'

const REWARD = 'for the seat, such as "500 USD" (default: as it stands)'
const DEADLINE = 'such as "2030-12-31 18:00" (default: as it stands)'

type Proposal = NonNullable<ProposalQuery['proposal']>

const ACCEPT = { APPLICATION: mutations.applicationAccept, INVITATION: mutations.invitationAccept }

const TURN_DOWN = {
  decline: {
    APPLICATION: mutations.applicationDecline,
    INVITATION: mutations.invitationDecline,
    OFFER: mutations.offerDecline,
  },
  withdraw: {
    APPLICATION: mutations.applicationWithdraw,
    INVITATION: mutations.invitationWithdraw,
    OFFER: mutations.offerWithdraw,
  },
}

export function showProposal(output: Output, { proposal }: { proposal?: Proposal | null }): void {
  const shared = proposal?.sharedReward
  const terms = facts({
    Proposal: proposal?.id,
    Kind: inWords(proposal?.kind),
    Status: inWords(proposal?.status),
    Party: proposal?.party.name,
    Candidate: at(proposal?.candidate),
    Role: proposal?.role,
    Reward: shared
      ? `a share of ${rewardFor(`the whole quest, which has ${shared.seats} seats`, shared)}`
      : rewardFor('this seat', proposal?.reward) || 'none',
    Deadline: timeInWords(proposal?.deadline),
    Revision: proposal?.revision,
    Awaits: at(proposal?.awaiting),
  })
  output.result(proposal, paragraphs(terms, passage('Message', proposal?.message)))
}

async function lookUp(guild: GuildClient, id: string): Promise<Proposal> {
  return found(await guild.query(queries.proposal, { id }), `proposal ${id}`)
}

function addOffers(group: Parent): void {
  actCommand(group, 'offer', "propose another reward or deadline for a quest's seat")
    .argument('<quest>', "the quest's code")
    .option('--to <handle>', 'as its publisher: whose seat it is, or would be')
    .option('--role <name>', 'for a free seat, while several roles are open')
    .option('--reward <amount>', REWARD, parsed(reward))
    .option('--deadline <time>', DEADLINE, parsed(time))
    .option('-m, --message <text>', 'a word to the other side')
    .addOption(revisionOption)
    .addOption(forOption)
    .action(
      signedIn(async ({ act, output }, id, options) => {
        const { to: actorId, role, message, revision, for: onBehalfOf } = options
        const terms = { reward: options.reward, deadline: options.deadline, message }
        const offer = { id, actorId, role, revision, onBehalfOf, ...terms }
        showProposal(output, await act(mutations.offerMake, offer))
      }),
    )

  actCommand(group, 'counter', 'answer an offer with other terms')
    .argument('<id>', ID)
    .requiredOption('--revision <number>', 'the terms that you saw', parsed(wholeNumber))
    .option('--reward <amount>', REWARD, parsed(reward))
    .option('--deadline <time>', DEADLINE, parsed(time))
    .option('-m, --message <text>', 'a word to the other side')
    .action(
      signedIn(async ({ act, output }, id, options) => {
        const { revision, message } = options
        const terms = { reward: options.reward, deadline: options.deadline, message }
        showProposal(output, await act(mutations.offerCounter, { id, revision, ...terms }))
      }),
    )
}

export function addProposalCommands(program: Parent): void {
  const group = program
    .command('proposal')
    .description('answer invitations and applications, and negotiate offers')

  clientCommand(group, 'list', 'list those that are pending')
    .addOption(limitOption)
    .action(
      signedIn(async ({ guild, output }, { limit }) => {
        output.list(await listing(guild, queries.proposals, { status: ['PENDING'] }, limit), {
          ID: (proposal) => proposal.id,
          KIND: (proposal) => inWords(proposal.kind),
          PARTY: (proposal) => proposal.party.name,
          CANDIDATE: (proposal) => at(proposal.candidate),
          AWAITS: (proposal) => at(proposal.awaiting),
        })
      }),
    )

  clientCommand(group, 'view', 'show its terms')
    .argument('<id>', ID)
    .action(
      signedIn(async ({ guild, output }, id) => {
        showProposal(output, { proposal: await lookUp(guild, id) })
      }),
    )

  actCommand(group, 'accept', 'accept one that awaits you')
    .argument('<id>', ID)
    .option('--revision <number>', 'for an offer: the terms that you saw', parsed(wholeNumber))
    .addOption(forOption)
    .action(
      signedIn(async ({ guild, act, output }, id, { revision, for: onBehalfOf }) => {
        const { kind } = await lookUp(guild, id)
        if (kind !== 'OFFER')
          return showProposal(output, await act(ACCEPT[kind], { id, onBehalfOf }))
        if (revision === undefined) {
          throw badUsage(
            "An offer's terms can change. Give the --revision that `proposal view` shows.",
          )
        }
        showProposal(output, await act(mutations.offerAccept, { id, revision, onBehalfOf }))
      }),
    )

  addOffers(group)

  const descriptions = { decline: 'decline one that awaits you', withdraw: 'take your own back' }
  for (const verb of ['decline', 'withdraw'] as const) {
    actCommand(group, verb, descriptions[verb])
      .argument('<id>', ID)
      .option('--reason <text>', 'why')
      .action(
        signedIn(async ({ guild, act, output }, id, { reason }) => {
          const { kind } = await lookUp(guild, id)
          showProposal(output, await act(TURN_DOWN[verb][kind], { id, reason }))
        }),
      )
  }
}
