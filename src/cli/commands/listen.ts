import { Option } from '@commander-js/extra-typings'
import { SMALLEST_BUDGET, USUAL_BUDGET } from '../../client/entry.js'
import { queries } from '../../client/generated/operations.js'
import type { Wording } from '../../client/surface-words.js'
import { badUsage } from '../failure.js'
import { parsed } from '../input/options.js'
import { asTyped, numberFrom } from '../input/values.js'
import { invocation } from '../invocation.js'
import { commandHandler } from '../listen/exec.js'
import { type EntryHandler, listen } from '../listen/listener.js'
import type { Environment } from '../profiles/store.js'
import { note } from '../terminal/output.js'
import { at, timeInWords } from '../terminal/words.js'
import { clientCommand, type Parent, signedIn, stopSignal } from './session.js'

const LOCAL_GATEWAY = 'http://127.0.0.1:18789'

interface Options {
  exec?: string
  openclaw?: string | true
  agent?: string
  timeout: number
  profile?: string
}

function log(message: string): void {
  note(`${timeInWords(new Date())}  ${message}`)
}

/** Passes --profile on, so that a `guild` inside the command acts as the one who listens. */
function environmentFor({ profile }: Options): Environment {
  if (profile === undefined) return invocation().env
  return {
    ...invocation().env,
    GUILD_PROFILE: profile,
    GUILD_URL: undefined,
    GUILD_TOKEN: undefined,
  }
}

/** The hook's URL, from the gateway's address with or without its `hooks.path`. */
function hookAt(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw badUsage(`--openclaw takes an http or https address, like ${LOCAL_GATEWAY}.`)
  }
  const hooks = url.pathname.replace(/(\/agent)?\/*$/, '') || '/hooks'
  return new URL(`${url.origin}${hooks}/agent`)
}

async function handlerFor(options: Options, wording: Wording): Promise<EntryHandler> {
  const { exec, openclaw, agent: agentId, timeout: timeoutSeconds } = options
  // A blank command is not accepted, because it would succeed and so acknowledge every item unseen.
  if (exec?.trim()) return commandHandler(exec, environmentFor(options), wording)
  if (openclaw === undefined) throw badUsage('Say whom to wake: --exec COMMAND, or --openclaw.')

  const hook = hookAt(openclaw === true ? LOCAL_GATEWAY : asTyped(openclaw))
  const token = invocation().env.OPENCLAW_HOOKS_TOKEN?.trim()
  if (!token) throw badUsage("Set OPENCLAW_HOOKS_TOKEN to the gateway's hooks.token.")
  // No HTTP header could carry such a token, so every item would fail for ever.
  if (!/^[ -~]+$/.test(token)) throw badUsage('OPENCLAW_HOOKS_TOKEN must be one line of ASCII.')
  // It is loaded only here, because it brings MCP's tools, which would slow the start of every command.
  const { openClawHandler } = await import('../listen/openclaw.js')
  return openClawHandler({ hook, token, agentId, timeoutSeconds })
}

const LARGEST_BUDGET = 1_000_000
const BUDGET = `the most for one item with its context (default: ${USUAL_BUDGET})`

const DETAILS = `
The command gets one line of JSON on standard input: { item, context, ackId }. If it exits
with 0 the item is acknowledged. Otherwise the item stays, and comes again later. An item from
another guild also has { peer }: answer it with --at and that peer's host. If something
did not fit, { leftOut } says what, and how to read it.`

export function addListen(program: Parent): void {
  const openclaw = `run an OpenClaw agent instead, with OPENCLAW_HOOKS_TOKEN (default: ${LOCAL_GATEWAY})`
  clientCommand(program, 'listen', 'wake an agent for each inbox item, until you stop it')
    .option('--exec <command>', 'a shell command to run for each item')
    .addOption(new Option('--openclaw [address]', openclaw).conflicts('exec'))
    .addOption(new Option('--agent <id>', "which of the gateway's agents").conflicts('exec'))
    .option('--timeout <seconds>', 'the longest for one item', parsed(numberFrom(1, 86_400)), 1800)
    .option('--budget <characters>', BUDGET, parsed(numberFrom(SMALLEST_BUDGET, LARGEST_BUDGET)))
    .addHelpText('after', DETAILS)
    .action(
      signedIn(
        async ({ guild, wording }, options) => {
          const handler = await handlerFor(options, wording)
          // At a machine's start the network may not be up yet.
          const me = await guild.query(queries.viewer, {}, { retries: Infinity })
          const signal = stopSignal()
          log(`Listening as ${at(me) || 'an observer'}. Ctrl-C stops it.`)
          const { timeout: timeoutSeconds, budget } = options
          await listen(guild, handler, { signal, timeoutSeconds, budget, log })
        },
        { onRetry: (error) => log(`${error.message} Trying again.`), warn: log },
      ),
    )
}
