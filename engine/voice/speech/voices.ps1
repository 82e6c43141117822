# With no input, lists the voices of Windows. Given a line with a voice's ID and a line of text, writes a WAV file.
# It is run as one line of a command, so statements end with semicolons, and it has no double quotes.
$ErrorActionPreference = 'Stop';
$utf8 = New-Object Text.UTF8Encoding $false;
$in = New-Object IO.StreamReader ([Console]::OpenStandardInput()), $utf8;
$out = [Console]::OpenStandardOutput();
$id = $in.ReadLine();
$text = $in.ReadLine();

# Windows has two sets of voices. The classic one lacks most languages, such as Swedish.
$classicVoices = @();
$modernVoices = @();
try {
  Add-Type -AssemblyName System.Speech;
  $classic = New-Object System.Speech.Synthesis.SpeechSynthesizer;
  $classicVoices = @($classic.GetInstalledVoices() | Where-Object { $_.Enabled } | ForEach-Object { $_.VoiceInfo });
} catch {};
try {
  Add-Type -AssemblyName System.Runtime.WindowsRuntime;
  $modernVoices = @([Windows.Media.SpeechSynthesis.SpeechSynthesizer, Windows.Media.SpeechSynthesis, ContentType = WindowsRuntime]::AllVoices);
} catch {};

if (-not $id) {
  $list = New-Object IO.StreamWriter $out, $utf8;
  foreach ($voice in $classicVoices) { $list.WriteLine($voice.Culture.Name + [char]9 + $voice.Name) };
  foreach ($voice in $modernVoices) { $list.WriteLine($voice.Language + [char]9 + $voice.Id) };
  $list.Flush();
} elseif ($classicVoices | Where-Object { $_.Name -eq $id }) {
  $wave = New-Object IO.MemoryStream;
  $classic.SelectVoice($id);
  $classic.SetOutputToWaveStream($wave);
  $classic.Speak([string]$text);
  $classic.SetOutputToNull();
  $wave.WriteTo($out);
} else {
  $modern = New-Object Windows.Media.SpeechSynthesis.SpeechSynthesizer;
  $modern.Voice = @($modernVoices | Where-Object { $_.Id -eq $id })[0];
  # PowerShell cannot await, so the operation is made into a task.
  $asTask = @([WindowsRuntimeSystemExtensions].GetMethods() | Where-Object {
    $_.Name -eq 'AsTask' -and $_.GetParameters().Count -eq 1 -and $_.GetParameters()[0].ParameterType.Name -eq 'IAsyncOperation`1'
  })[0];
  $streamType = [Windows.Media.SpeechSynthesis.SpeechSynthesisStream, Windows.Media.SpeechSynthesis, ContentType = WindowsRuntime];
  $task = $asTask.MakeGenericMethod($streamType).Invoke($null, @($modern.SynthesizeTextToStreamAsync($text)));
  [IO.WindowsRuntimeStreamExtensions]::AsStreamForRead($task.Result).CopyTo($out);
};
$out.Flush();
