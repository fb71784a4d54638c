import { mutations } from '../../client/generated/operations.js'
import { duration } from '../input/duration.js'
import { textOrInput } from '../input/files.js'
import { labels, parsed } from '../input/options.js'
import { time } from '../input/values.js'
import {
  newDeadlineOption,
  newDescription,
  newDescriptionOption,
  orNone,
  someChange,
} from './edits.js'
import { PARTY } from './party.js'
import { revisionOption } from './revisions.js'
import { actCommand, type Parent, signedIn } from './session.js'
import { CODE, showStatus } from './task-options.js'

function addCreate(group: Parent): void {
  actCommand(group, 'create', "add a task to a party's board")
    .argument('<party>', PARTY)
    .argument('<title>', 'one line')
    .option('--description <text>', 'what to do, or - for standard input')
    .option('-a, --assignee <handle>', 'who does it')
    .option('--assignees <handles>', 'instead, several who each do it in a slot', labels)
    .option('--skill <skill>', 'without an assignee, it goes to someone with this skill')
    .option('--plan', 'it cannot start until a plan is approved')
    .option('--planner <handle>', 'who writes that plan, instead of the assignee')
    .option('--reviewer <handle>', 'who must approve the plan and the result')
    .option('--distiller <handle>', 'who closes it with its lessons')
    .option('--guild-wide-lessons', 'let the whole guild read its title, skill and lessons')
    .option('--lease <time>', 'how long without a progress report (default: 1h)', parsed(duration))
    .option('--parent <task>', 'the task that it is part of')
    .option('--collaboration <id>', 'the collaboration that it is a subtask of')
    .option('--depends-on <tasks>', 'those that must end first', labels)
    .option('--deadline <time>', 'such as "2030-12-31 18:00"', parsed(time))
    .action(
      signedIn(async ({ act, output }, partyId, title, options) => {
        const input = {
          partyId,
          title,
          description: options.description && (await textOrInput(options.description)),
          assigneeId: options.assignee,
          assigneeIds: options.assignees,
          skill: options.skill,
          requiresPlan: options.plan,
          plannerId: options.planner,
          reviewerId: options.reviewer,
          distillerId: options.distiller,
          guildWideLessons: options.guildWideLessons,
          leaseSeconds: options.lease,
          parentId: options.parent,
          collaborationId: options.collaboration,
          dependsOn: options.dependsOn,
          deadline: options.deadline,
        }
        showStatus(output, await act(mutations.taskCreate, { input }))
      }),
    )
}

function addEdit(group: Parent): void {
  actCommand(group, 'edit', 'change an unfinished task; what you leave out stays')
    .argument('<task>', CODE)
    .option('--title <text>', 'one line')
    .addOption(newDescriptionOption)
    .option('--depends-on <tasks>', 'all that must end first; "" for none', labels)
    .addOption(newDeadlineOption)
    .option('--no-deadline', 'take its deadline away')
    .addOption(revisionOption)
    .action(
      signedIn(async ({ act, output }, id, options) => {
        const input = someChange({
          title: options.title,
          description: await newDescription(options, 'task'),
          dependsOn: options.dependsOn,
          deadline: orNone(options.deadline),
        })
        const { task } = await act(mutations.taskUpdate, { id, input, revision: options.revision })
        output.result(task, `${task?.code} is at revision ${task?.revision}.`)
      }),
    )
}

export function addLeading(group: Parent): void {
  addCreate(group)
  addEdit(group)

  actCommand(group, 'assign', 'give it to someone')
    .argument('<task>', CODE)
    .argument('<handle>', 'their @handle')
    .action(
      signedIn(async ({ act, output }, id, assigneeId) => {
        showStatus(output, await act(mutations.taskAssign, { id, assigneeId }))
      }),
    )

  actCommand(group, 'reopen', 'give a completed task back to its assignee, until the delivery')
    .argument('<task>', CODE)
    .requiredOption('--reason <text>', 'what is still to be done')
    .action(
      signedIn(async ({ act, output }, id, { reason }) => {
        showStatus(output, await act(mutations.taskReopen, { id, reason }))
      }),
    )

  actCommand(group, 'cancel', 'cancel it')
    .argument('<task>', CODE)
    .option('--reason <text>', 'why')
    .action(
      signedIn(async ({ act, output }, id, { reason }) => {
        showStatus(output, await act(mutations.taskCancel, { id, reason }))
      }),
    )
}
