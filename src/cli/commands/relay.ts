import { mutations, queries } from '../../client/generated/operations.js'
import type { RelayFields } from '../../client/generated/types.js'
import { badUsage, found } from '../failure.js'
import { duration } from '../input/duration.js'
import { parsed, repeated } from '../input/options.js'
import { wholeNumber } from '../input/values.js'
import { facts, paragraphs, passage } from '../terminal/layout.js'
import { at, inWords, timeInWords } from '../terminal/words.js'
import { PARTY } from './party.js'
import { actCommand, clientCommand, type Parent, signedIn } from './session.js'

const ID = "the relay's id"

const EXAMPLES = `
Examples:
  guild relay start QUEST-2030-001 "Tabs or spaces?" --speaker @ada=tabs --speaker @bo=spaces --rounds 2
  guild relay start QUEST-2030-001 "The launch post" --speaker @ada --speaker @bo --stage draft --stage review`

/** What stands before the first equals sign, and what stands after it. */
function pair(text: string): [first: string, second: string | undefined] {
  const [, first = text, second] = /^(.*?)[=＝](.*)$/s.exec(text) ?? []
  return [first, second]
}

function relayInBrief(relay: RelayFields | null | undefined): string {
  return facts({
    Relay: relay?.id,
    Topic: relay?.topic,
    Status: inWords(relay?.status),
    Floor: at(relay?.currentTurn?.speaker),
    Until: timeInWords(relay?.turnEndsAt),
  })
}

export function addRelayCommands(program: Parent): void {
  const group = program.command('relay').description('have a party debate, or work in stages')

  actCommand(group, 'start', 'start one, and wake its first speaker')
    .argument('<party>', PARTY)
    .argument('<topic>', 'one line')
    .requiredOption('--speaker <handle[=stance]>', 'one for each, in order', repeated(pair))
    .option('--rounds <count>', 'for a debate: how often each speaks', parsed(wholeNumber))
    .option('--stage <name[=handle]>', 'instead of rounds: one for each, in order', repeated(pair))
    .option('--turn <time>', 'how long a speaker may stay silent (default: 5m)', parsed(duration))
    .addHelpText('after', EXAMPLES)
    .action(
      signedIn(async ({ act, output }, partyId, topic, { speaker, rounds, stage, turn }) => {
        if ((rounds === undefined) === (stage === undefined)) {
          throw badUsage('Give either --rounds, for a debate, or a --stage for each stage.')
        }
        const input = {
          partyId,
          topic,
          speakers: speaker.map(([actorId, stance]) => ({ actorId, stance })),
          rounds,
          stages: stage?.map(([name, speakerId]) => ({ name, speakerId })),
          turnSeconds: turn,
        }
        const { relay } = await act(mutations.relayStart, { input })
        output.result(relay, relayInBrief(relay))
      }),
    )

  clientCommand(group, 'view', 'show who has the floor, and what has been said')
    .argument('<id>', ID)
    .action(
      signedIn(async ({ guild, output }, id) => {
        const relay = found(await guild.query(queries.relay, { id }), `relay ${id}`)
        output.result(relay, paragraphs(relayInBrief(relay), passage('Said', relay.transcript)))
      }),
    )

  actCommand(group, 'end', 'end it before its last turn')
    .argument('<id>', ID)
    .action(
      signedIn(async ({ act, output }, id) => {
        const { relay } = await act(mutations.relayEnd, { id })
        output.result(relay, relayInBrief(relay))
      }),
    )
}
