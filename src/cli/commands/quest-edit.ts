import { mutations } from '../../client/generated/operations.js'
import { labels, parsed } from '../input/options.js'
import { reward } from '../input/values.js'
import {
  newDeadlineOption,
  newDescription,
  newDescriptionOption,
  orNone,
  someChange,
} from './edits.js'
import { questTerms } from './quest-views.js'
import { revisionOption } from './revisions.js'
import { actCommand, type Parent, signedIn } from './session.js'

export function addEditCommand(group: Parent, code: string): void {
  actCommand(group, 'edit', 'change a quest; what you leave out stays')
    .argument('<quest>', code)
    .option('--title <text>', 'one line')
    .addOption(newDescriptionOption)
    .option('--reward <amount>', 'for the whole quest, such as "5000 USD"', parsed(reward))
    .option('--no-reward', 'take its reward away')
    .addOption(newDeadlineOption)
    .option('--no-deadline', 'take its deadline away')
    .option('--tags <list>', 'all of its tags; "" for none', labels)
    .addOption(revisionOption)
    .action(
      signedIn(async ({ act, output }, id, options) => {
        const input = someChange({
          title: options.title,
          description: await newDescription(options, 'quest'),
          reward: orNone(options.reward),
          deadline: orNone(options.deadline),
          tags: options.tags,
        })
        const { revision } = options
        const { quest } = await act(mutations.questUpdate, { id, input, revision })
        output.result(quest, quest ? questTerms(quest) : '')
      }),
    )
}
