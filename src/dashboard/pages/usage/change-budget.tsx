import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import type { BudgetLimit, UsageBudgetFragment } from '../../generated/graphql.js'
import { labelsOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { type Edit, EditDialog } from '../../ui/edit-dialog.js'
import type { Entries } from '../../ui/entries.js'
import { FieldRow, TextField } from '../../ui/fields.js'

export const BUDGET_LIMIT = labelsOf<BudgetLimit>({
  RUNS: ['Runs a day', '每日运行次数'],
  MINUTES: ['Minutes a day', '每日运行分钟数'],
  COST: ['Cost a month', '每月费用'],
})

const words = translated({
  en: {
    change: 'Change budget',
    meaning:
      'You are warned at 80% of a limit, and at 100% no run starts. A limit of 0 holds every run.',
    blankIsDefault: 'Leave it blank for the default.',
    blankIsNone: 'Leave it blank for no limit.',
    currency: 'Currency',
    sameCurrency: 'The one in which the agent reports its cost.',
    notAnAmount:
      'The cost must be a number, such as 20 or 7.50. The currency goes in its own field.',
    noCurrency: 'Give the currency in which the agent reports its cost, such as USD.',
  },
  zh: {
    change: '修改预算',
    meaning: '用到上限的 80% 时会提醒你，到 100% 时不再开始新的运行。上限为 0 则暂停所有运行。',
    blankIsDefault: '留空则使用默认值。',
    blankIsNone: '留空则不限。',
    currency: '币种',
    sameCurrency: '须与 Agent 汇报费用所用的币种一致。',
    notAnAmount: '费用必须是数字，例如 20 或 7.50。币种请填在另一栏。',
    noCurrency: '请填写 Agent 汇报费用所用的币种，例如 USD。',
  },
})

/** Model providers bill in this currency, whatever the viewer's language. */
const USUAL_CURRENCY = 'USD'

export interface BudgetedAgent {
  id: string
  revision: number
  budget: UsageBudgetFragment
}

interface CountProps {
  name: string
  label: string
  limit: number
  isDefault: boolean
}

/** A default is only a placeholder, because the same number would count more runs once it was set. */
function CountField({ limit, isDefault, ...field }: CountProps): ReactNode {
  const shown = isDefault ? { placeholder: String(limit) } : { defaultValue: limit }
  return <TextField hint={words.blankIsDefault} inputMode="numeric" {...field} {...shown} />
}

function BudgetFields({ budget }: { budget: UsageBudgetFragment }): ReactNode {
  const { runsPerDay, minutesPerDay, costPerMonth, costThisMonth } = budget
  return (
    <>
      <FieldRow>
        <CountField
          name="runs"
          label={BUDGET_LIMIT.RUNS}
          limit={runsPerDay}
          isDefault={budget.isRunsDefault}
        />
        <CountField
          name="minutes"
          label={BUDGET_LIMIT.MINUTES}
          limit={minutesPerDay}
          isDefault={budget.isMinutesDefault}
        />
      </FieldRow>
      <FieldRow>
        <TextField
          name="amount"
          label={BUDGET_LIMIT.COST}
          hint={words.blankIsNone}
          inputMode="decimal"
          defaultValue={costPerMonth?.amount}
        />
        <TextField
          name="currency"
          label={words.currency}
          hint={words.sameCurrency}
          defaultValue={(costPerMonth ?? costThisMonth[0])?.currency ?? USUAL_CURRENCY}
        />
      </FieldRow>
    </>
  )
}

export function ChangeBudget({ agent }: { agent: BudgetedAgent }): ReactNode {
  const { act } = useSession()

  function save(entries: Entries, { read, ifEdited }: Edit<BudgetedAgent>): Promise<unknown> {
    const input = {
      runsPerDay: ifEdited(entries.whole('runs') ?? null, 'runs'),
      minutesPerDay: ifEdited(entries.whole('minutes') ?? null, 'minutes'),
      costPerMonth: ifEdited(entries.reward('amount', words) ?? null, 'amount', 'currency'),
    }
    return act(mutations.budgetSet, { agentId: read.id, input, revision: read.revision })
  }
  return (
    <EditDialog
      opener={words.change}
      title={words.change}
      description={words.meaning}
      subject={agent}
      onSave={save}
    >
      {({ budget }) => <BudgetFields budget={budget} />}
    </EditDialog>
  )
}
