// The files that make a listener a user service: a systemd unit, or a launchd agent.

export interface Service {
  /** It holds only letters, digits, dots, hyphens and underscores. */
  name: string
  /** The program, and then its arguments. */
  command: string[]
  folder: string
  env: Record<string, string>
}

/** After bad usage, or once the token has ended, starting again cannot help. */
const HOPELESS_EXIT_CODES = '2 4'
const RESTART_SECONDS = 30
/** This is time enough to end a run's processes and to tell the guild. */
const STOP_SECONDS = 30

/** systemd reads `%` as the start of a specifier everywhere, even between quotes. */
function withoutSpecifiers(text: string): string {
  return text.replaceAll('%', '%%')
}

function quoted(text: string): string {
  const escaped = text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\r', '\\r')
  return `"${withoutSpecifiers(escaped)}"`
}

export function systemdUnit({ name, command, folder, env }: Service): string {
  // In a command, systemd also fills in `$NAME`, which is for the listener's shell to do.
  const words = command.map((word) => quoted(word).replaceAll('$', () => '$$'))
  const variables = Object.entries(env).map(
    ([key, value]) => `Environment=${quoted(`${key}=${value}`)}`,
  )
  return `[Unit]
Description=Adventurers Guild listener (${name})

[Service]
ExecStart=${words.join(' ')}
WorkingDirectory=${withoutSpecifiers(folder)}/
${variables.join('\n')}
Restart=on-failure
RestartSec=${RESTART_SECONDS}
RestartPreventExitStatus=${HOPELESS_EXIT_CODES}
KillMode=mixed
TimeoutStopSec=${STOP_SECONDS}

[Install]
WantedBy=default.target
`
}

function inXml(text: string): string {
  return text.replace(/[&<>\r]/g, (character) => `&#${character.charCodeAt(0)};`)
}

export function launchdAgent({ name, command, folder, env }: Service, logFile: string): string {
  const words = command.map((word) => `    <string>${inXml(word)}</string>`)
  const variables = Object.entries(env).map(
    ([key, value]) => `    <key>${inXml(key)}</key><string>${inXml(value)}</string>`,
  )
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key><string>${name}</string>
  <key>ProgramArguments</key>
  <array>
${words.join('\n')}
  </array>
  <key>WorkingDirectory</key><string>${inXml(folder)}</string>
  <key>EnvironmentVariables</key>
  <dict>
${variables.join('\n')}
  </dict>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><dict><key>SuccessfulExit</key><false/></dict>
  <key>ThrottleInterval</key><integer>${RESTART_SECONDS}</integer>
  <key>ExitTimeOut</key><integer>${STOP_SECONDS}</integer>
  <key>StandardOutPath</key><string>${inXml(logFile)}</string>
  <key>StandardErrorPath</key><string>${inXml(logFile)}</string>
</dict>
</plist>
`
}
