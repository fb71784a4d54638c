import {
  type ComponentProps,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react'
import { discardDraft, readDraft, useDraft, writeDraft } from '../data/drafts.js'
import { translated } from '../language/language.js'
import type { Entries } from './entries.js'
import { Form } from './form.js'

const DISCARD = translated({ en: 'Discard', zh: '放弃草稿' })

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement

/** A field's text, or whether a box is ticked. */
type Values = Record<string, string | boolean>

function controlsIn(frame: HTMLElement | null): Control[] {
  return [...(frame?.querySelectorAll<Control>('[name]:not([type=password])') ?? [])]
}

function isTick(control: Control): control is HTMLInputElement {
  return control.type === 'checkbox' || control.type === 'radio'
}

/** Boxes share a name, and differ in their values. */
function keyOf(control: Control): string {
  return isTick(control) ? `${control.name}=${control.value}` : control.name
}

function valuesIn(frame: HTMLElement | null): Values {
  return Object.fromEntries(
    controlsIn(frame).map((each) => [keyOf(each), isTick(each) ? each.checked : each.value]),
  )
}

function fill(frame: HTMLElement | null, values: Values): void {
  for (const control of controlsIn(frame)) {
    const value = values[keyOf(control)]
    if (typeof value === 'string') control.value = value
    else if (isTick(control) && value !== undefined) control.checked = value
  }
}

interface PageFormProps extends Omit<ComponentProps<typeof Form>, 'onCancel' | 'cancel'> {
  /** The name of its draft. State that decides which fields there are belongs in "draft/part". */
  draft: string
}

/** A form on a page. What is typed into it is kept until it is sent or discarded. */
export function PageForm({ draft, onSubmit, ...form }: PageFormProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null)
  const [values, setValues] = useDraft<Values>(draft)
  const [discards, setDiscards] = useState(0)

  useLayoutEffect(() => fill(frame.current, readDraft<Values>(draft) ?? {}), [draft])
  // Fields also come and go without an input event, as when a role is removed.
  useEffect(() => {
    const [kept, present] = [readDraft<Values>(draft), valuesIn(frame.current)]
    if (kept && JSON.stringify(kept) !== JSON.stringify(present)) writeDraft(draft, present)
  })

  async function send(entries: Entries): Promise<void> {
    await onSubmit(entries)
    discardDraft(draft)
  }
  function discard(): void {
    discardDraft(draft)
    setDiscards(discards + 1)
  }
  return (
    <div ref={frame} onChange={() => setValues(valuesIn(frame.current))}>
      <Form
        key={discards}
        {...form}
        onSubmit={send}
        cancel={DISCARD}
        onCancel={values && discard}
      />
    </div>
  )
}
