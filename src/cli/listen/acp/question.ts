// Says exactly what a tool call would do. Standing rules match the targets, so a target comes only
// from the call's arguments, and never from a title or a description, which the model may choose.

import type { PermissionQuestion } from '../../../client/active-run.js'
import { shorten } from '../../../platform/text.js'
import { unifiedDiff } from './diffs.js'
import { realPaths } from './real-paths.js'
import { inputOf, type KnownCall, type ToolCall } from './tool-calls.js'
import { textsIn } from './transcript.js'

const LONGEST_TITLE = 200
const MOST_PATHS = 100
const DEEPEST_ARGUMENT = 4

const DIRECTORY_ARGUMENT = /^(cwd|work(ing)?_?dir(ectory)?|dir(ectory)?(_?path)?)$/i
const PATH_ARGUMENT = /(path|paths|^file|^files|^source|^destination|^directory|^dir)$/i

const FILE_KINDS: Record<string, 'EDIT' | 'READ'> = {
  edit: 'EDIT',
  delete: 'EDIT',
  move: 'EDIT',
  read: 'READ',
  search: 'READ',
}

export interface Surroundings {
  folder: string
  /** For an agent that does not give a command among the call's arguments. */
  commandOf?: (call: ToolCall) => string | undefined
  directoryOf?: (call: ToolCall) => string | undefined
}

function isText(value: unknown): value is string {
  return typeof value === 'string' && value !== ''
}

/** The texts under such names, also in a list of edits. */
function valuesNamed(name: RegExp, input: unknown, depth: number): string[] {
  if (typeof input !== 'object' || input === null || depth === 0) return []
  return Object.entries(input).flatMap(([key, value]) => [
    ...(name.test(key) ? [value].flat().filter(isText) : []),
    ...valuesNamed(name, value, depth - 1),
  ])
}

function argumentsLike(name: RegExp, call: ToolCall): string[] {
  return valuesNamed(name, inputOf(call), 1)
}

function pathsIn({ call, diffs }: KnownCall): string[] {
  const named = [...(call.locations ?? []), ...diffs].map(({ path }) => path)
  // For a patch, OpenCode's `filepath` lists the same files again, from the top of the repository.
  const { filepath, ...others } = inputOf(call)
  const input = named.length > 0 ? others : { filepath, ...others }
  return [...named, ...valuesNamed(PATH_ARGUMENT, input, DEEPEST_ARGUMENT)]
}

export function shellWord(word: string): string {
  return /^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`
}

function commandIn(call: ToolCall): string | undefined {
  const { command, cmd, args, env } = inputOf(call)
  // Variables such as PATH change what the same words do. A model can add `args` that its tool ignores.
  if ([args, env].some((each) => each && Object.keys(each).length > 0)) return undefined
  const given = command ?? cmd
  if (isText(given)) return given
  const isWords = Array.isArray(given) && given.every((word) => typeof word === 'string')
  return isWords ? given.map(shellWord).join(' ') : undefined
}

/** A model can name a folder in an argument that its tool ignores, so the one that counts is among them. */
function directoriesIn(call: ToolCall, { folder, directoryOf }: Surroundings): string[] {
  const named = argumentsLike(DIRECTORY_ARGUMENT, call)
  return directoryOf ? [directoryOf(call) || folder, ...named] : named
}

async function placesOf(paths: string[], folder: string): Promise<string[]> {
  const distinct = [...new Set(paths)]
  if (distinct.length > MOST_PATHS) throw new Error(`It names more than ${MOST_PATHS} paths.`)
  const places = await Promise.all(distinct.map((path) => realPaths(path, folder)))
  return [...new Set(places.flat())]
}

/** A pattern can reach out of the folder that is searched. */
function searchesElsewhere(call: ToolCall): boolean {
  const patterns = call.kind === 'search' ? argumentsLike(/pattern|glob|include/i, call) : []
  return patterns.some((pattern) => /(^|[{,])[/~\\]|\.\./.test(pattern))
}

function detailOf({ call, diffs }: KnownCall): string | undefined {
  if (diffs.length > 0) return diffs.map(unifiedDiff).join('')
  const { rawInput } = call
  const input = isText(rawInput) ? rawInput : JSON.stringify(rawInput ?? {}, null, 2)
  return (input === '{}' ? textsIn(call).join('\n') : input) || undefined
}

/** A call whose command, paths or address is unknown is OTHER, which no rule for those covers. */
export async function questionFor(
  known: KnownCall,
  surroundings: Surroundings,
): Promise<PermissionQuestion> {
  const { folder, commandOf } = surroundings
  const { call, diffs } = known
  const fullTitle = call.title?.trim() || call.name || `A tool of the kind ${call.kind ?? 'other'}`
  const title = shorten(fullTitle.replace(/[\s\p{Cc}]+/gu, ' '), LONGEST_TITLE)
  const asked = { title, directory: folder, detail: detailOf(known) }

  const command = call.kind === 'execute' ? (commandIn(call) ?? commandOf?.(call)) : undefined
  if (command) {
    const [directory = folder, another] = await placesOf(directoriesIn(call, surroundings), folder)
    if (!another) return { ...asked, kind: 'EXECUTE', targets: [command], directory }
  }

  const fileKind = call.kind === 'read' && diffs.length > 0 ? 'EDIT' : FILE_KINDS[call.kind ?? '']
  if (fileKind && !searchesElsewhere(call)) {
    const targets = await placesOf(pathsIn(known), folder)
    if (targets.length > 0) return { ...asked, kind: fileKind, targets }
  }

  const { url } = inputOf(call)
  if (call.kind === 'fetch' && isText(url)) return { ...asked, kind: 'FETCH', targets: [url] }

  // A rule for a tool's name must not cover another tool that has only been given that title.
  return {
    ...asked,
    kind: 'OTHER',
    directory: call.kind === 'execute' ? undefined : folder,
    targets: [call.name || `${call.kind ?? 'other'}: ${fullTitle}`],
  }
}
