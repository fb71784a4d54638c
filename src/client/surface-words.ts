import { mutations } from './generated/operations.js'
import { SURFACE_COMMANDS, type SurfaceCommands } from './surface-commands.js'

// The guild's sentences name GraphQL's mutations. A reader at another door needs that door's words.

export type Surface = 'cli' | 'mcp'

type Arguments = Map<string, string | number | boolean>

/** A value that no shell reads as more than one word, and no command as an option. */
const PLAIN = String.raw`[\p{L}\p{N}@][\p{L}\p{M}\p{N}@_.:/-]*`
const VALUE = String.raw`"${PLAIN}"|\d+|true|false`
const PAIR = String.raw`\w+:? (?:${VALUE})`

/** Others' text is quoted, or a handle. A quote that was cut short runs to the end. */
const THEIRS = String.raw`"(?:[^"\\]|\\.)*"?|@[^\s"]+`

/** Such as `relay { transcript }`, which is a part of the item and nothing to run. */
const PART = String.raw`\b(?:relay|helpRequest) \{ (?<part>\w+) \}`

const GIVEN = [
  String.raw`\(${PAIR}(?:, ${PAIR})*\)`,
  String.raw` to \{ ${PAIR} \}(?: with ${PAIR})?`,
  String.raw` with \w+Id "${PLAIN}"`,
].join('|')
const NAME = String.raw`(?<![\w./-])(?<name>${Object.keys(mutations).join('|')})\b`
const CALL = String.raw`(?<verb>\b[Ss]end(?:ing)? )?${NAME}(?<given>${GIVEN})?`

const PIECES = new RegExp(`${THEIRS}|${PART}|${CALL}`, 'gsu')
const PAIRS = new RegExp(String.raw`(\w+):? (${VALUE})`, 'gu')

const VERBS: Record<Surface, Record<string, string>> = {
  cli: { 'send ': 'run ', 'Send ': 'Run ', 'sending ': 'running ' },
  mcp: { 'send ': 'call ', 'Send ': 'Call ', 'sending ': 'calling ' },
}

function argumentsIn(given: string): Arguments {
  const pairs = Array.from(given.matchAll(PAIRS), ([, name = '', value = '']) => {
    return [name, value.startsWith('"') ? value.slice(1, -1) : JSON.parse(value)] as const
  })
  const [destination, ...rest] = pairs
  if (!destination || !given.startsWith(' to ')) return new Map(pairs)
  // Both doors name a room by one word.
  const [kind, room] = destination
  return new Map([['to', kind === 'hall' ? 'hall' : room], ...rest])
}

function placeholderFor(name: string): string {
  return name.replace(/Id$/, '').toUpperCase()
}

function filledIn(usage: string, given: Arguments): string[] {
  // Without its arguments, the command's name reads best in a sentence.
  if (given.size === 0) return [usage.replace(/ (?:--[\w-]+ )?[<A-Z].*/, '')]
  const filled = usage.replace(/( --[\w-]+)? <(\w+)>/g, (_slot, option = '', name: string) => {
    if (given.has(name)) return `${option} ${given.get(name)}`
    return option ? '' : ` ${placeholderFor(name)}`
  })
  const others = Array.from(given).filter(([name]) => !usage.includes(`<${name}>`))
  return [filled, ...others.map(([name, value]) => `--${name} ${value}`)]
}

function throughApi(name: string, given: Arguments): string[] {
  const fields = Array.from(given, ([field, value]) => {
    return `${typeof value === 'string' ? '-f' : '-F'} ${field}=${value}`
  })
  return ['api', name, ...fields]
}

function asCommand(
  name: string,
  { cli }: SurfaceCommands,
  given: Arguments,
  peer?: string,
): string {
  const words = cli ? filledIn(cli, given) : throughApi(name, given)
  return `\`${['guild', ...words, ...(peer ? ['--at', peer] : [])].join(' ')}\``
}

/** A call of one of MCP's tools. What a `peer` said is done at that host, where its codes mean something. */
export function toolCall(tool: string, pairs: string[], peer?: string): string {
  const all = peer ? [...pairs, `at: "${peer}"`] : pairs
  return all.length > 0 ? `${tool}(${all.join(', ')})` : tool
}

function asTool(
  name: string,
  { isTool }: SurfaceCommands,
  given: Arguments,
  peer?: string,
): string {
  const pairs = Array.from(given, ([field, value]) => `${field}: ${JSON.stringify(value)}`)
  if (isTool) return toolCall(name, pairs, peer)
  const inner = pairs.length > 0 ? [`arguments: { ${pairs.join(', ')} }`] : []
  return toolCall('act', [`name: "${name}"`, ...inner], peer)
}

/**
 * One of the guild's sentences, with each mutation that it names as the door's command or tool. Others'
 * text in it stays as it is. A command for what a `peer` said is run at that host. `implied` has the
 * arguments, as a sentence would write them, of the mutations that it names without any.
 */
export function inWordsOf(
  surface: Surface,
  text: string,
  peer?: string,
  implied: Partial<Record<string, string>> = {},
): string {
  const commandsOf: Partial<Record<string, SurfaceCommands>> = SURFACE_COMMANDS
  return text.replace(PIECES, (piece, ...rest) => {
    const { part, verb = '', name, given } = rest.at(-1) as Partial<Record<string, string>>
    if (part) return `the ${part}`
    if (!name) return piece
    const inWords = surface === 'cli' ? asCommand : asTool
    const call = inWords(
      name,
      commandsOf[name] ?? {},
      argumentsIn(given ?? implied[name] ?? ''),
      peer,
    )
    return `${VERBS[surface][verb] ?? verb}${call}`
  })
}
