import { Doctor, type Finding } from '../gateways/feishu/doctor.js'
import { feishuSettings } from '../gateways/feishu/settings.js'
import { boundGroups } from '../guild/integrations/chat/bound-groups.js'
import { reasonOf, SetupError } from '../platform/errors.js'
import { withGuild } from './admin.js'
import { invocation } from './invocation.js'
import { readSettings } from './settings.js'
import { print } from './terminal/output.js'
import { oneLine } from './terminal/text.js'

export async function doctor(): Promise<void> {
  const settings = feishuSettings(readSettings(invocation().env))
  if (!settings) {
    throw new SetupError('The bridge is off. Set GUILD_FEISHU_APP_ID and GUILD_FEISHU_APP_SECRET.')
  }

  let faults = 0
  function report({ verdict, text }: Finding): void {
    if (verdict === 'fault') faults++
    print(`${verdict.padEnd(5)}  ${oneLine(text)}`)
  }

  const examiner = new Doctor(settings, report)
  await examiner.checkApps()
  try {
    await examiner.checkGroups(await withGuild(boundGroups, { mustExist: true }))
  } catch (error) {
    report({ verdict: 'fault', text: `The bound groups cannot be read: ${reasonOf(error)}` })
  }
  examiner.sayWhatIsUnchecked()

  if (faults > 0) throw new SetupError(`Found ${faults} ${faults === 1 ? 'fault' : 'faults'}.`)
  print('\nFound no fault.')
}
