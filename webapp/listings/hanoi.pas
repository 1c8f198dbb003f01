procedure Hanoi(n: integer;
    source, target, spare: char);
begin
  if n = 1 then
    MoveDisk(1, source, target)
  else begin
    Hanoi(n - 1, source, spare, target);
    MoveDisk(n, source, target);
    Hanoi(n - 1, spare, target, source)
  end
end;
