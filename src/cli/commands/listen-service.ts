import type { CommandUnknownOpts } from '@commander-js/extra-typings'
import { badUsage } from '../failure.js'
import { invocation } from '../invocation.js'
import { installService } from '../listen/service.js'
import { profileName } from '../profiles/names.js'
import type { Output } from '../terminal/output.js'

const NOT_FOR_THE_SERVICE = ['installService', 'profile', 'json']

/** The options that were typed. Each value is joined to its name, since it may start with a dash. */
function typedOptions(command: CommandUnknownOpts): string[] {
  return command.options.flatMap((option) => {
    const name = option.attributeName()
    const isTyped = command.getOptionValueSource(name) === 'cli'
    if (!isTyped || NOT_FOR_THE_SERVICE.includes(name)) return []
    const value = command.getOptionValue(name) as string | number | boolean
    return typeof value === 'boolean' ? `${option.long}` : `${option.long}=${value}`
  })
}

/** Makes a user service of the `guild listen` command that was typed. */
export async function installListener(command: CommandUnknownOpts, output: Output): Promise<void> {
  const { env } = invocation()
  const chosen = command.getOptionValue('profile') as string | undefined
  if (chosen === undefined && env.GUILD_TOKEN?.trim()) {
    throw badUsage(
      'A service holds no token, so it needs a saved profile. Name one with --profile.',
    )
  }
  const service = await installService({
    profile: profileName(chosen, env),
    args: typedOptions(command),
    folder: invocation().cwd(),
    env,
    platform: process.platform,
  })
  const { file, envFile, commands } = service
  const lines = [
    `Wrote ${file}`,
    `A service does not get this shell's variables. Put any keys that it needs in ${envFile}`,
    '',
    `Start it, now and from now on:\n  ${commands.start}`,
    `Read its log:\n  ${commands.log}`,
    `Remove it:\n  ${commands.remove}`,
  ]
  output.result(service, lines.join('\n'))
}
