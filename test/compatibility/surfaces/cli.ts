import type { Argument, Command, Option } from 'commander'
import type { Outline, Traits } from './outline.js'

function valueTraits({ variadic, argChoices, defaultValue }: Argument | Option): Traits {
  return { variadic: variadic || undefined, choices: argChoices, default: defaultValue }
}

function optionTraits(option: Option): Traits {
  const withoutValue = option.optional ? 'optional' : 'none'
  return {
    required: (option.mandatory && option.defaultValue === undefined) || undefined,
    value: option.required ? 'needed' : withoutValue,
    short: option.short,
    ...valueTraits(option),
  }
}

/** Arguments go by their place, since a caller never types their names. */
export function commandOutline(command: Command, name = command.name()): Outline {
  const outline: Outline = { [name]: {} }
  for (const [index, argument] of command.registeredArguments.entries()) {
    const required = argument.required || undefined
    outline[`${name} > argument ${index + 1}`] = { required, ...valueTraits(argument) }
  }
  for (const option of command.options) {
    outline[`${name} > ${option.long ?? option.short}`] = optionTraits(option)
  }
  for (const child of command.commands) {
    for (const word of [child.name(), ...child.aliases()]) {
      Object.assign(outline, commandOutline(child, `${name} ${word}`))
    }
  }
  return outline
}

export function exitCodeOutline(codes: Record<string, number>): Outline {
  const entries = Object.entries(codes).map(([means, code]) => [`exit code ${code}`, { means }])
  return Object.fromEntries(entries)
}
