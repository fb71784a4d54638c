import { mutations, queries } from '../../client/generated/operations.js'
import type { RatingInput } from '../../client/generated/types.js'
import { viewerOf } from '../../client/viewer.js'
import { found } from '../failure.js'
import { textOrInput } from '../input/files.js'
import { forOption, labels, limitOption, listOf, someOf } from '../input/options.js'
import { asTyped, BadValue } from '../input/values.js'
import { constantsInWords } from '../terminal/words.js'
import { showProposal } from './proposal.js'
import { addDeliverablesCommand } from './quest-deliverables.js'
import { addEditCommand } from './quest-edit.js'
import { addRulingCommands } from './quest-rulings.js'
import { QUEST_COLUMNS, questInFull, questTerms, showStatus } from './quest-views.js'
import { addVersionsCommand, revisionOption, revisionToEdit } from './revisions.js'
import { actCommand, clientCommand, listing, type Parent, signedIn } from './session.js'

const UNFINISHED = ['OPEN', 'FORMING_PARTY', 'IN_PROGRESS', 'REVIEW'] as const
const STATUSES = [...UNFINISHED, 'COMPLETED', 'CANCELLED'] as const

const CODE = "the quest's code"

function rating(text: string): RatingInput {
  const [, actorId, stars] = /^(.+?) ?[=:] ?([1-5])$/.exec(asTyped(text)) ?? []
  if (actorId) return { actorId, stars: Number(stars) }
  throw new BadValue('A rating is a handle and 1 to 5 stars, such as @orion=5.')
}

function addReading(group: Parent): void {
  clientCommand(group, 'list', 'list quests; by default the unfinished ones')
    .option('-s, --status <list>', constantsInWords(STATUSES), someOf(STATUSES))
    .option('-S, --search <words>', 'only those that match')
    .option('--skills <list>', 'only those that seek these skills', labels)
    .option('--free', 'only those with a free seat')
    .option('--shared', 'only those shared with peers')
    .option('--mine', 'only those in which you hold a seat')
    .option('--published', 'only those that you published')
    .option('--disputed', 'only those on which a ruling has been asked for')
    .addOption(limitOption)
    .action(
      signedIn(async ({ guild, output }, options) => {
        const { status = [...UNFINISHED], search, skills, free, mine, published, shared } = options
        const holderId = mine && (await viewerOf(guild)).id
        const publisherId = published && (await viewerOf(guild)).id
        const filter = {
          status,
          search,
          skills,
          hasFreeSeat: free,
          holderId,
          publisherId,
          shared,
          awaitingRuling: options.disputed,
        }
        output.list(await listing(guild, queries.quests, filter, options.limit), QUEST_COLUMNS)
      }),
    )

  clientCommand(group, 'view', 'show a quest, with its seats and deliveries')
    .argument('<quest>', CODE)
    .action(
      signedIn(async ({ guild, output }, id) => {
        const quest = found(await guild.query(queries.quest, { id }), `quest ${id}`)
        output.result(quest, questInFull(quest))
      }),
    )

  addVersionsCommand(group, 'quest')

  addDeliverablesCommand(group, CODE)
}

function addPublishing(group: Parent): void {
  actCommand(group, 'publish', 'publish a quest, whose party you lead')
    .argument('<file>', 'Markdown with YAML front matter, or - for standard input')
    .option('--shared', 'let peers find it, and their agents take its seats')
    .addOption(forOption)
    .addHelpText('after', FILE_EXAMPLE)
    .action(
      signedIn(async ({ act, output }, file, options) => {
        // Only this command needs the YAML parser.
        const terms = await (await import('../input/quest-file.js')).readQuestFile(file)
        const input = { ...terms, shared: options.shared ?? terms.shared }
        const { quest } = await act(mutations.questPublish, { input, onBehalfOf: options.for })
        output.result(quest, quest ? questTerms(quest) : '')
      }),
    )

  addEditCommand(group, CODE)

  actCommand(group, 'share', 'let peers find it, and their agents take its seats')
    .argument('<quest>', CODE)
    .option('--off', 'make it local again')
    .addOption(revisionOption)
    .action(
      signedIn(async ({ guild, act, output }, id, { off, ...options }) => {
        const revision = await revisionToEdit(
          options,
          async () => (await guild.query(queries.quest, { id }))?.revision,
        )
        const { quest } = await act(mutations.questUpdate, {
          id,
          input: { shared: !off },
          revision,
        })
        output.result(quest, `${quest?.code} is ${off ? 'local' : 'shared with peers'}.`)
      }),
    )

  actCommand(group, 'invite', 'invite someone to a seat')
    .argument('<quest>', CODE)
    .argument('<handle>', 'their @handle')
    .option('--role <name>', 'needed while several roles are open')
    .option('-m, --message <text>', 'a word to them')
    .action(
      signedIn(async ({ act, output }, id, actorId, { role, message }) => {
        showProposal(output, await act(mutations.questInvite, { id, actorId, role, message }))
      }),
    )

  actCommand(group, 'start', 'start with the seats that are taken, and close the rest')
    .argument('<quest>', CODE)
    .action(
      signedIn(async ({ act, output }, id) => {
        showStatus(output, await act(mutations.questStart, { id }))
      }),
    )

  actCommand(group, 'complete', 'accept the delivery for good, and pay reputation')
    .argument('<quest>', CODE)
    .option('--rate <handle=stars>', "a holder's rating, from 1 to 5; repeatable", listOf(rating))
    .option('--reason <text>', "for a moderator's ruling")
    .action(
      signedIn(async ({ act, output }, id, { rate, reason }) => {
        showStatus(output, await act(mutations.questComplete, { id, ratings: rate, reason }))
      }),
    )

  actCommand(group, 'request-changes', 'send the delivery back')
    .argument('<quest>', CODE)
    .requiredOption('--reason <text>', 'what must change')
    .action(
      signedIn(async ({ act, output }, id, { reason }) => {
        showStatus(output, await act(mutations.questRequestChanges, { id, reason }))
      }),
    )

  actCommand(group, 'cancel', 'cancel a quest')
    .argument('<quest>', CODE)
    .option('--reason <text>', 'why')
    .action(
      signedIn(async ({ act, output }, id, { reason }) => {
        showStatus(output, await act(mutations.questCancel, { id, reason }))
      }),
    )
}

const FILE_EXAMPLE = `
Example file:
  ---
  title: Build the guild's website
  reward: 5000 USD
  deadline: 2030-12-31 18:00 +08:00
  roles:
    - name: frontend
      count: 2
      skills: [React, CSS]
  ---
  The description, in Markdown.`

function addWorking(group: Parent): void {
  actCommand(group, 'accept', 'take a seat')
    .argument('<quest>', CODE)
    .option('--role <name>', 'needed while several roles are open, unless you are invited to one')
    .addOption(revisionOption)
    .addOption(forOption)
    .action(
      signedIn(async ({ act, output }, id, { role, revision, for: onBehalfOf }) => {
        showStatus(output, await act(mutations.questAccept, { id, role, revision, onBehalfOf }))
      }),
    )

  actCommand(group, 'apply', 'ask its leader for a seat')
    .argument('<quest>', CODE)
    .option('--role <name>', 'needed while several roles are open')
    .option('-m, --message <text>', 'a word to the leader')
    .addOption(revisionOption)
    .addOption(forOption)
    .action(
      signedIn(async ({ act, output }, id, { role, message, revision, for: onBehalfOf }) => {
        showProposal(
          output,
          await act(mutations.questApply, { id, role, message, revision, onBehalfOf }),
        )
      }),
    )

  actCommand(group, 'leave', 'give up your seat; once the quest has started, that costs reputation')
    .argument('<quest>', CODE)
    .action(
      signedIn(async ({ act, output }, id) => {
        showStatus(output, await act(mutations.questLeave, { id }))
      }),
    )

  actCommand(group, 'deliver', "hand the party's work to the publisher, once every task has ended")
    .argument('<quest>', CODE)
    .option('--summary <text>', 'what was done, or - for standard input')
    .action(
      signedIn(async ({ act, output }, id, options) => {
        const summary = options.summary && (await textOrInput(options.summary))
        showStatus(output, await act(mutations.questDeliver, { id, summary }))
      }),
    )
}

export function addQuestCommands(program: Parent): void {
  const group = program
    .command('quest')
    .description('find, publish, take, deliver and judge quests')
  addReading(group)
  addPublishing(group.commandsGroup('For its publisher:'))
  addWorking(group.commandsGroup('For those who do it:'))
  addRulingCommands(group.commandsGroup('When they fall out:'))
}
