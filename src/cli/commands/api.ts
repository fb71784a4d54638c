import { z } from 'zod'
import type { GuildClient } from '../../client/client.js'
import { type Payload, Refused } from '../../client/errors.js'
import { formOf, withUsage } from '../../client/forms.js'
import type { Operation } from '../../client/operation.js'
import type { Wording } from '../../client/surface-words.js'
import { reportFailure } from '../failure.js'
import {
  type Chosen,
  chooseOperation,
  jsonField,
  keyField,
  NAMED_OPERATIONS,
  textField,
  usageOf,
  type Variables,
  variablesFor,
} from '../input/operation.js'
import { repeated } from '../input/options.js'
import { clientFromOptions } from '../profiles/connect.js'
import { noteRetry, Output } from '../terminal/output.js'
import { wordingOf } from '../wording.js'
import { actCommand, type Parent, printing, stopSignal } from './session.js'

const refusedPayload = z.object({
  userErrors: z.tuple([z.object({ code: z.string(), message: z.string() })], z.unknown()),
})

/** The document's own mutations are judged by the `userErrors` that it selects. */
function reportRefusalIn(data: Variables, wording: Wording, peerHost?: string): void {
  for (const payload of Object.values(data)) {
    const refusal = refusedPayload.safeParse(payload).data?.userErrors[0]
    if (refusal) reportFailure(new Refused(refusal, { userErrors: [refusal] }, peerHost), wording)
  }
}

async function run(
  guild: GuildClient,
  chosen: Chosen,
  variables: Variables,
  wording: Wording,
): Promise<void> {
  const output = new Output(true)
  const { kind, name, text } = chosen
  const operation: Operation<Payload, Variables> = { text }
  if (kind === 'subscription') {
    const events = guild.subscribe(operation, variables, { signal: stopSignal() })
    for await (const event of events) output.event(event, '')
  } else if (name && kind === 'query') {
    output.json(await guild.query(operation, variables))
  } else if (name) {
    output.json(await guild.mutate(operation, variables))
  } else {
    const document: Operation<Variables, Variables> = { text, wholeData: true }
    // Nothing says that a document's mutation is safe to send twice.
    const data = await guild.query(document, variables, kind === 'mutation' ? { retries: 0 } : {})
    output.json(data)
    if (kind === 'mutation') reportRefusalIn(data, wording, guild.peer?.host)
  }
}

function listOperations(output: Output): void {
  const rows = NAMED_OPERATIONS.map((each) => {
    return { name: each.name, kind: each.kind, variables: formOf(each) }
  })
  output.list(
    { rows, hasMore: false },
    { OPERATION: (row) => row.name, KIND: (row) => row.kind, VARIABLES: (row) => row.variables },
  )
}

const EXAMPLES = `
Examples:
  guild api leaderboard -F first=3
  guild api workerSpawn --describe
  guild api agentUpdate -F input.capabilities='["Rust"]'
  guild api actorSuspend -f id=@orion --key suspend-1
  guild api '{ viewer { handle } }'`

export function addApi(program: Parent): void {
  actCommand(program, 'api', 'run any operation and print its JSON; without one, list them')
    .argument(
      '[operation]',
      'its name, a GraphQL document, a .graphql file, or - for standard input',
    )
    .option('-f, --field <name=text>', 'a variable; dots reach into an input', repeated(textField))
    .option('-F, --json-field <name=json>', 'a variable that is not text', repeated(jsonField))
    .option('--input <file>', 'the variables as a JSON object, or - for standard input')
    .option('--describe', 'show its variables in full, and run nothing')
    .addHelpText('after', EXAMPLES)
    .action(
      printing(async (output, given, options, command) => {
        if (given === undefined) return listOperations(output)
        const { input, field = [], jsonField: typed = [] } = options
        const operation = await chooseOperation(given)
        if (options.describe) return output.result(formOf(operation), usageOf(operation))
        const fields = [...field, ...typed, ...keyField(operation, options.key)]
        const variables = await variablesFor(operation, input, fields)
        const onRetry = operation.kind === 'subscription' ? noteRetry : undefined
        const home = await clientFromOptions(options, { mayBeAnonymous: true, onRetry })
        try {
          const guild = options.at === undefined ? home : await home.visit(options.at)
          await run(guild, operation, variables, wordingOf(command))
        } catch (error) {
          throw withUsage(error, usageOf(operation))
        } finally {
          await home.close()
        }
      }),
    )
}
