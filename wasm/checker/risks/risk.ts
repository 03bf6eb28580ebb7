// A risk is a way in which a judge may reject a program whose answers were right here.

export interface Risk {
  readonly code: string;
  readonly line: number;
}
