import type { CommandUnknownOpts } from '@commander-js/extra-typings'
import { mutations } from '../../client/generated/operations.js'
import {
  type ArgumentPath,
  argumentAt,
  type MutationName,
} from '../../client/mutation-arguments.js'
import { wordingOf } from '../wording.js'

// The schema's descriptions are written for GraphQL. These turn them into the command line's help.

const QUOTED_NAME = /`(\w+)`/g

/** Help is written in lower case with no full stop, so sentences are joined by semicolons. */
export function asHelp(description: string): string {
  return description
    .replace(/(?<=^|[.?] )[A-Z](?![A-Z])/g, (initial) => initial.toLowerCase())
    .replace(/\.$/, '')
    .replaceAll('. ', '; ')
}

/** The help on one of a mutation's arguments, for a command that `mutationCommand` does not make. */
export function helpOn<Name extends MutationName>(
  mutation: Name,
  path: ArgumentPath<Name>,
): string {
  return asHelp(argumentAt(mutation, path).description)
}

/** `labels` has what a command calls each of its mutation's arguments. */
export function withLabels(description: string, labels: Map<string, string>): string {
  return description.replace(QUOTED_NAME, (quoted, name: string) => labels.get(name) ?? quoted)
}

/**
 * Makes help show the command in place of each mutation that a description mentions. That is done
 * when help is printed, because the command may be added after the description. Subcommands inherit
 * the setting, so call this before adding them.
 */
export function nameCommandsInHelp(program: CommandUnknownOpts): void {
  const { howToSend } = wordingOf(program)
  program.configureHelp({
    styleDescriptionText: (text) =>
      text.replace(QUOTED_NAME, (quoted, name: string) =>
        Object.hasOwn(mutations, name) ? howToSend(name, new Map()) : quoted,
      ),
  })
}
