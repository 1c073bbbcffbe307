// A selector does not tell the type checker which element it finds, so a found element may be any of these.
type Found = HTMLElement &
  HTMLInputElement &
  HTMLDialogElement &
  HTMLTemplateElement &
  Pick<HTMLAnchorElement, "href" | "search"> &
  Pick<HTMLFormElement, "action" | "method" | "reset" | "requestSubmit"> & {
    control: Found;
    elements: Record<string, Found> & Iterable<Found>;
  };

type Listener<Type extends keyof HTMLElementEventMap> = (event: HTMLElementEventMap[Type] & { target: Found }) => void;

interface ParentNode {
  querySelector(selector: string): Found;
  querySelectorAll(selector: string): NodeListOf<Found>;
}

interface Element {
  closest(selector: string): Found;
}

interface DocumentFragment {
  cloneNode(deep: true): DocumentFragment;
}

interface HTMLElement {
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: Listener<Type>,
    capture?: boolean,
  ): void;
}

interface Document {
  readonly activeElement: Found;
  getElementById(id: string): Found;
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: Listener<Type>,
    capture?: boolean,
  ): void;
}
